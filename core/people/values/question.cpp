#include "core/people/values/question.h"

namespace likeness::people {

const Pair* Question::pair() const {
    if (const Pair* same = as<SameQuestion>()) return same;
    return as<GreaterQuestion>();
}

std::string_view Question::kind() const {
    return std::visit([](const auto& each) { return each.kKind; }, prompt);
}

std::vector<Shown> Question::shown() const {
    return std::visit([](const auto& each) { return each.shown(); }, prompt);
}

std::vector<FaceId> Question::faces() const {
    std::vector<FaceId> all;
    for (const Shown& part : shown()) all.insert(all.end(), part.faces.begin(), part.faces.end());
    return all;
}

double Question::seconds() const {
    return std::visit([](const auto& each) { return each.seconds(); }, prompt);
}

Step Question::stepFor(const Answer& answer) const {
    return std::visit([&](const auto& each) { return each.stepFor(answer); }, prompt);
}

std::vector<std::string> allKinds() {
    return []<class... Kind>(std::variant<Kind...>*) {
        return std::vector{std::string(Kind::kKind)...};
    }(static_cast<Prompt*>(nullptr));
}

}  // namespace likeness::people
