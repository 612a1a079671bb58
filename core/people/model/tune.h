#pragma once
#include <cstdio>
#include <cstdlib>
#define TUNE(name, value)                                                                              \
    ([] {                                                                                              \
        static const float v = std::getenv(name) ? float(std::atof(std::getenv(name))) : float(value); \
        return v;                                                                                      \
    }())
