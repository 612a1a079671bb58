#include "core/people/values/entry.h"

#include <array>
#include <utility>

namespace likeness::people {
namespace {

constexpr std::array<std::pair<EntryKind, std::string_view>, 22> kKindNames{{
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
    {EntryKind::Recognised, "recognised"},
    {EntryKind::Unrecognised, "unrecognised"},
    {EntryKind::Cover, "cover"},
    {EntryKind::Taken, "taken"},
    {EntryKind::Aged, "aged"},
    {EntryKind::Born, "born"},
    {EntryKind::Died, "died"},
    {EntryKind::Caption, "caption"},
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
