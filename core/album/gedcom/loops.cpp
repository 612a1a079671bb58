#include "core/album/gedcom/loops.h"

#include <set>

#include "core/album/gedcom/broken_file.h"

namespace likeness::gedcom {
namespace {

using ChildAndParent = std::pair<int, int>;

/// The links that lead back into the path of a depth-first search. Without them there is no loop.
std::set<ChildAndParent> closingLinks(const std::vector<Individual>& people) {
    enum class State : char { Unseen, OnPath, Done };
    std::vector<State> states(people.size(), State::Unseen);
    std::set<ChildAndParent> closing;
    std::vector<std::pair<int, std::size_t>> path;  // each with the number of parents that were followed
    for (int start = 0; start < std::ssize(people); ++start) {
        if (states[start] == State::Unseen) path.emplace_back(start, 0);
        while (!path.empty()) {
            const int child = path.back().first;
            const std::size_t next = path.back().second++;
            states[child] = State::OnPath;
            if (next == people[child].parents.size()) {
                states[child] = State::Done;
                path.pop_back();
            } else if (const int parent = people[child].parents[next]; states[parent] == State::OnPath) {
                closing.emplace(child, parent);
            } else if (states[parent] == State::Unseen) {
                path.emplace_back(parent, 0);
            }
        }
    }
    return closing;
}

}  // namespace

QStringList cutLoops(std::vector<Individual>& people) {
    if (closingLinks(people).empty()) return {};
    QStringList remarks;
    const auto cut = [&](const QString& why, const auto& isWrong) {
        for (int child = 0; child < std::ssize(people); ++child)
            std::erase_if(people[child].parents, [&](int parent) {
                if (!isWrong(child, parent)) return false;
                remarks << atLine(people[child].line,
                                  why.arg(people[parent].names.name, people[child].names.name));
                return true;
            });
    };
    // Any link of a loop would open it, so those go first that the dates show to be wrong.
    cut(QObject::tr("%1 cannot be a parent of %2, who was born first."), [&](int child, int parent) {
        const auto &own = people[child].born, &parents = people[parent].born;
        return own && parents && own->widest().to < parents->widest().from;
    });
    const std::set<ChildAndParent> closing = closingLinks(people);
    cut(QObject::tr("With %1 as a parent, %2 would be their own ancestor."), [&](int child, int parent) {
        return closing.contains({child, parent});
    });
    return remarks;
}

}  // namespace likeness::gedcom
