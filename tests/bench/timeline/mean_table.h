#pragma once

#include <cstdio>
#include <vector>

namespace likeness::people {

/// Rows of figures, each the mean over some seeds.
class MeanTable {
public:
    MeanTable(std::vector<const char*> columns, std::size_t rows, int seeds)
        : columns_(std::move(columns)), means_(rows, std::vector<double>(columns_.size())), seeds_(seeds) {}

    /// One seed's figures for a row.
    void add(std::size_t row, const std::vector<double>& figures) {
        for (std::size_t column = 0; column < figures.size(); ++column)
            means_[row][column] += figures[column] / seeds_;
    }

    void print(int width) const {
        for (const char* column : columns_) std::printf("%*s", width, column);
        for (const std::vector<double>& row : means_) {
            std::puts("");
            for (const double mean : row) std::printf("%*.3g", width, mean);
        }
        std::puts("");
    }

private:
    std::vector<const char*> columns_;
    std::vector<std::vector<double>> means_;
    int seeds_;
};

}  // namespace likeness::people
