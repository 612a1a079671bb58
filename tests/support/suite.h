#pragma once

#include <QObject>

#include <memory>

namespace likeness::test {

using TestFactory = std::unique_ptr<QObject> (*)();
bool registerTest(TestFactory factory);

}  // namespace likeness::test

/// Adds a Qt Test class to its folder's test program.
#define LIKENESS_TEST(Class)                                                      \
    [[maybe_unused]] const bool registered##Class = likeness::test::registerTest( \
        []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
