#include "core/people/timeline/time_chooser.h"

#include "core/people/timeline/date_checks.h"
#include "core/people/timeline/order_questions.h"
#include "core/people/timeline/year_questions.h"

namespace likeness::people {
namespace {

/// 0 for whole timelines.
int newestWanted(const Aim& aim) {
    return aim.goal == Goal::Latest ? std::max(aim.top, 1) : 0;
}

}  // namespace

std::vector<Question> TimeChooser::questions(const std::vector<int>& groups, const Aim& aim, int most) {
    const TimelineOptions& options = evidence_.options();
    const AnswerRecord record(evidence_, aim,
                              aim.focus && !groups.empty() ? std::optional(groups.front()) : std::nullopt);
    std::vector<Rated> found;
    double secondsLeft = 0;
    clockWishes_ = evidence_.dates().clocks().wishes();
    // A large library is worked through a few people at a time. For order those are the largest that have
    // questions left. For years a small person's birth may tell more than a large one's next pair, so
    // everybody who has been looked at competes, and the budget goes to others, past the first.
    const bool allCompete = aim.goal == Goal::Years && !evidence_.known().effort.hurried;
    int facesLeft = options.facesPerAnswer;
    int people = 0;
    for (const int group : groups) {
        const bool isFree =
            options.exhaustive || (allCompete && keptFor(group).madeFrom == inputsOf(group, aim, record));
        if (!isFree && (facesLeft <= 0 || people >= options.peoplePerAnswer)) {
            secondsLeft += roughSeconds(group, aim);
        } else if (std::optional<Rated> best = bestOf(group, aim, record)) {
            secondsLeft += best->question.secondsLeft;
            found.push_back(std::move(*best));
            if (!isFree && (++people > 1 || aim.goal != Goal::Years))
                facesLeft -= evidence_.known().partition.size(group);
        }
    }
    const bool isOptional =
        std::ranges::all_of(found, [](const Rated& each) { return each.question.isOptional; });
    keepHighest(found, most, [](const Rated& each) { return each.worth; });
    std::vector<Question> questions;
    questions.reserve(found.size());
    for (Rated& each : found) {
        // Who is named and confirmed changes without the timeline, so it is not kept with the proposal.
        if (each.question.as<BornQuestion>())
            each.question.prompt = bornQuestionFor(evidence_.known(), each.group);
        questions.push_back({std::move(each.question.prompt), secondsLeft, isOptional});
    }
    return questions;
}

std::optional<TimeChooser::Rated> TimeChooser::bestOf(int group, const Aim& aim, const AnswerRecord& record) {
    constexpr double kChecksFirst = 1e4;
    const TimelineOptions::Questions& options = evidence_.options().questions;
    const bool takesPairs = record.chanceOf(GreaterQuestion::kKind) > 0;
    const int size = evidence_.known().partition.size(group);
    if (aim.goal != Goal::Years && (!takesPairs || size < 2)) return std::nullopt;
    const Proposals& proposals = proposalsOf(group, aim, record);

    std::optional<Rated> best;
    double secondsLeft = 0;
    const auto offer = [&](const Proposal& proposal, double worth, bool isOptional) {
        const Question question{proposal.prompt, 0, isOptional};
        secondsLeft += proposal.questions * question.seconds();
        if (!best || worth > best->worth) best = {question, worth, group};
    };
    if (proposals.check && takesPairs)
        offer(*proposals.check, kChecksFirst + proposals.check->gain * std::log(size), false);
    for (const Proposal& proposal : proposals.others) {
        const Question question{proposal.prompt};
        const double yearsPerSecond = proposal.gain * record.chanceOf(question.kind()) / question.seconds();
        if (aim.goal != Goal::Years)
            offer(proposal, proposal.gain * std::log(2.0 + size), proposal.isOptional);
        else if (yearsPerSecond >= options.leastYearsPerSecond)
            offer(proposal, yearsPerSecond, yearsPerSecond < options.optionalYearsPerSecond);
    }
    if (best) best->question.secondsLeft = secondsLeft;
    return best;
}

std::uint64_t TimeChooser::inputsOf(int group, const Aim& aim, const AnswerRecord& record) const {
    const std::uint64_t inputs = hashed(hashed(0, timelines_.version(group)), newestWanted(aim));
    if (aim.goal != Goal::Years) return inputs;
    if (evidence_.known().effort.hurried && record.isTypicalAbout(group)) return hashed(inputs, 0);
    return hashed(hashed(inputs, 1 + record.unknownsAbout(group)), std::hash<std::string>()(aim.answerer));
}

const TimeChooser::Proposals& TimeChooser::proposalsOf(int group, const Aim& aim,
                                                       const AnswerRecord& record) {
    Proposals& kept = keptFor(group);
    const std::uint64_t madeFrom = inputsOf(group, aim, record);
    const bool hasProposals = kept.madeFrom == madeFrom;
    // Another person's answer may have tested the clock already, or cast doubt on it.
    const bool hasCheck =
        hasProposals && (kept.clocks == clockWishes_ || (!kept.check && !evidence_.options().exhaustive));
    if (hasCheck) return kept;
    const std::shared_ptr<const PersonModel> model = timelines_.model(group);
    kept.check = proposeDateCheck(*model);
    kept.clocks = clockWishes_;
    if (!hasProposals) kept.others = propose(*model, group, aim, record);
    kept.madeFrom = madeFrom;
    return kept;
}

std::vector<Proposal> TimeChooser::propose(const PersonModel& model, int group, const Aim& aim,
                                           const AnswerRecord& record) const {
    if (aim.goal == Goal::Years) return proposeYears(model, group, record);
    std::optional<Proposal> found = proposeOrder(model, newestWanted(aim));
    // The newest photo of the person alone may lie far behind the newest of all.
    if (!found && aim.goal == Goal::Latest && !model.graph().leavesNothingOpen()) {
        const Rows& faces = evidence_.known().partition.faces(group);
        if (const Rows solos = evidence_.known().solos(faces); solos.size() < faces.size())
            found = proposeOrder(model.limitedTo(solos), newestWanted(aim));
    }
    return found ? std::vector{std::move(*found)} : std::vector<Proposal>();
}

double TimeChooser::roughSeconds(int group, const Aim& aim) const {
    const TimelineOptions::Questions& options = evidence_.options().questions;
    const double undated =
        std::min(timelines_.undatedFaces(group), evidence_.known().partition.size(group) - 1);
    const double pairs =
        aim.goal == Goal::Latest
            ? options.perOpenNewest * std::min<double>(undated, options.runnersUp * newestWanted(aim))
            : options.perOpenOrder * undated;
    return pairs * GreaterQuestion().seconds();
}

}  // namespace likeness::people
