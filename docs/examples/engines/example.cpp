#include <core/crowd/run.h>
#include <core/search/exact_search.h>

#include <iostream>

int main() {
    using namespace likeness;
    const auto judge = [](crowd::Question question) { return crowd::yesIf(question.left > question.right); };
    std::cout << "greatest item: " << crowd::solve({.n = 100}, judge).ranking[0] << '\n';

    const search::Index cafes(search::PointSet{{0, 0}, {5, 4}, {9, 9}});
    const search::Query friends{.group = {{4, 4}, {6, 5}, {90, 90}}, .phi = 0.6};
    std::cout << "meeting point: " << search::exactSearch(cafes, friends).answers[0].row << '\n';
}
