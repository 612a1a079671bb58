#include "core/people/values/question.h"

namespace likeness::people {
namespace {

Step ignoringOne(const Pair& pair, const Answer& answer, const std::string& otherAnswers) {
    if (isChoice(answer, Choice::IgnoreLeft)) return answered(Ignoring{{pair.left}});
    if (isChoice(answer, Choice::IgnoreRight)) return answered(Ignoring{{pair.right}});
    throw UnfitAnswer("The answer must be one of " + otherAnswers + ", unsure, ignore-left, ignore-right.");
}

std::optional<DateRange> dateIn(const Answer& answer) {
    if (const auto* date = std::get_if<DateRange>(&answer)) return *date;
    if (isChoice(answer, Choice::Unsure)) return std::nullopt;
    throw UnfitAnswer("The answer must be a date or unsure.");
}

}  // namespace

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

Step SameQuestion::stepFor(const Answer& answer) const {
    if (isChoice(answer, Choice::Yes)) return answered(Comparison{left, right, true, forecast, people});
    if (isChoice(answer, Choice::No)) return answered(Comparison{left, right, false, forecast, people});
    if (isChoice(answer, Choice::Unsure)) return answered(Comparison{left, right});
    return ignoringOne(*this, answer, "yes, no");
}

Step GreaterQuestion::stepFor(const Answer& answer) const {
    if (isChoice(answer, Choice::Left)) return answered(Order{left, right});
    if (isChoice(answer, Choice::Right)) return answered(Order{right, left});
    if (isChoice(answer, Choice::Unsure)) return answered(Order{left, right, true});
    if (isChoice(answer, Choice::DifferentPeople)) return answered(Comparison{left, right, false});
    return ignoringOne(*this, answer, "left, right");
}

std::vector<Shown> WhichQuestion::shown() const {
    std::vector<FaceId> faces(items.size());
    std::ranges::transform(items, faces.begin(), &Item::face);
    return {{"person", person, true}, {"faces", faces, true}};
}

Step WhichQuestion::stepFor(const Answer& answer) const {
    const auto isTick = [](Choice each) { return each <= Choice::Unsure || each == Choice::Ignore; };
    const Ticks* ticks = std::get_if<Ticks>(&answer);
    if (!ticks || ticks->size() != items.size() || !std::ranges::all_of(*ticks, isTick))
        throw UnfitAnswer("The answer must be a list of " + std::to_string(items.size()) +
                          ", each yes, no, unsure or ignore.");
    Step step;
    for (std::size_t i = 0; i < items.size(); ++i) {
        const SameQuestion pair{{items[i].face, person.front()}, {}, {}, items[i].forecast};
        step.push_back(
            pair.stepFor((*ticks)[i] == Choice::Ignore ? Choice::IgnoreLeft : (*ticks)[i]).front());
    }
    return step;
}

Step WhenQuestion::stepFor(const Answer& answer) const {
    if (isChoice(answer, Choice::Ignore)) return answered(Ignoring{{face}});
    return answered(Dating{.date = dateIn(answer), .shown = face});
}

Step BornQuestion::stepFor(const Answer& answer) const {
    return answered(LifeEvent{LifeEvent::Kind::Birth, person.front(), identity, dateIn(answer)});
}

}  // namespace likeness::people
