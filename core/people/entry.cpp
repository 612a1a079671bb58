#include "core/people/entry.h"

#include <array>
#include <utility>

namespace likeness::people {
namespace {

constexpr std::array<std::pair<EntryKind, std::string_view>, 14> kKindNames{{
    {EntryKind::Same, "same"},
    {EntryKind::Different, "different"},
    {EntryKind::Unsure, "unsure"},
    {EntryKind::Newer, "newer"},
    {EntryKind::Tie, "tie"},
    {EntryKind::Ignore, "ignore"},
    {EntryKind::Restore, "restore"},
    {EntryKind::Name, "name"},
    {EntryKind::Tag, "tag"},
    {EntryKind::Join, "join"},
    {EntryKind::Move, "move"},
    {EntryKind::Split, "split"},
    {EntryKind::Exclude, "exclude"},
    {EntryKind::Order, "order"},
}};

}  // namespace

std::string_view kindName(EntryKind kind) {
    for (const auto& [each, name] : kKindNames)
        if (each == kind) return name;
    return {};
}

std::optional<EntryKind> kindNamed(std::string_view name) {
    for (const auto& [kind, each] : kKindNames)
        if (each == name) return kind;
    return std::nullopt;
}

}  // namespace likeness::people
