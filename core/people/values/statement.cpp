#include "core/people/values/statement.h"

namespace likeness::people {

bool Statement::isAboutIdentity() const {
    return as<Comparison>() || as<Naming>() || as<Unrecognised>() || as<Regrouping>() || as<Ignoring>() ||
           as<Cover>() || as<OtherNames>() || as<TreeLink>();
}

std::vector<FaceId> Statement::faces() const {
    std::vector<FaceId> all;
    const auto add = [&](const std::vector<FaceId>& more) {
        all.insert(all.end(), more.begin(), more.end());
    };
    std::visit(
        [&](const auto& said) {
            if constexpr (requires { said.face; }) add({said.face});
            if constexpr (requires { said.shown; }) add({said.shown});
            if constexpr (requires { said.left; }) add({said.left, said.right});
            if constexpr (requires { said.newerFace; }) add({said.newerFace, said.olderFace});
            if constexpr (requires { said.faces; }) add(said.faces);
            if constexpr (requires { said.others; }) add(said.others);
            if constexpr (requires { said.guessed; }) add(said.guessed);
            if constexpr (requires { said.timeline; }) add(said.timeline);
        },
        content);
    std::erase(all, 0);
    return all;
}

std::optional<DateRange> Statement::date() const {
    if (const auto* dating = as<Dating>()) return dating->date;
    return as<LifeEvent>() ? as<LifeEvent>()->date : std::nullopt;
}

}  // namespace likeness::people
