#include "core/people/timeline/year_questions.h"

namespace likeness::people {
namespace {

class YearAsker {
public:
    YearAsker(const PersonModel& model, int group, const AnswerRecord& record)
        : model_(model),
          options_(model.evidence().options()),
          group_(group),
          record_(record),
          window_(model.window(nodesToDate(model), PersonModel::Ties::AsCloseInAge)) {
        for (int i = 0; i < countOf(window_.nodes); ++i) {
            if (model.isDatedNarrowly(window_.nodes[i])) continue;
            const LifeBelief::Form year = window_.belief.year(i);
            undated_.push_back({i, year, window_.belief.of(year).variance});
        }
        const auto all =
            std::ranges::count_if(model.order(), [&](int node) { return !model.isDatedNarrowly(node); });
        perUndated_ = static_cast<double>(all) / std::max(countOf(undated_), 1);
    }

    std::vector<Proposal> run() const {
        std::vector<Proposal> found;
        for (const std::optional<Proposal>& each : {birth(), date(), pair()})
            if (each) found.push_back(*each);
        return found;
    }

private:
    struct Undated {
        int place;  ///< in the window
        LifeBelief::Form year;
        double variance;
    };

    /// Of an answer that takes the share `learned` off the variance of `form`.
    double gainOf(const LifeBelief::Form& form, double learned) const {
        if (!model_.hasRealAges())
            return options_.questions.yearsWithoutAges * learned * std::sqrt(countOf(undated_));
        const double variance = window_.belief.of(form).variance;
        double gain = 0;
        for (const Undated& photo : undated_) {
            const double left =
                photo.variance - learned * squared(window_.belief.covariance(photo.year, form)) / variance;
            gain += std::sqrt(photo.variance) - std::sqrt(std::max(left, 0.0));
        }
        return gain;
    }
    double gainOfYear(const LifeBelief::Form& form) const {
        const double variance = window_.belief.of(form).variance;
        return gainOf(form, variance / (variance + squared(options_.questions.memoryOfYear)));
    }
    bool isWorthTime(double gain, std::string_view kind, double seconds) const {
        return gain * record_.chanceOf(kind) >= options_.questions.leastYearsPerSecond * seconds;
    }

    std::optional<Proposal> birth() const {
        if (model_.life().birth.date || record_.didNotKnowBirth(group_) || undated_.empty())
            return std::nullopt;
        if (std::ranges::all_of(window_.nodes, [&](int node) { return faceToShow(model_, node) == kNone; }))
            return std::nullopt;
        return Proposal{BornQuestion(), perUndated_ * gainOfYear(window_.belief.birth())};
    }

    std::optional<Proposal> date() const {
        std::optional<Proposal> best;
        int worthAsking = 0;
        for (const Undated& photo : undated_) {
            const PersonGraph::Node& node = model_.graph()[window_.nodes[photo.place]];
            const Row face = faceToShow(model_, window_.nodes[photo.place]);
            const bool wasGiven = model_.evidence().dates().ofOriginal(node.photo).source == DateSource::Said;
            if (face == kNone || wasGiven || record_.couldNotDate(node.photo)) continue;
            const WhenQuestion question{model_.evidence().table()[face].id};
            const double own = std::sqrt(photo.variance);
            const double gain =
                gainOfYear(photo.year) + (perUndated_ - 1) * std::max(gainOfYear(photo.year) - own, 0.0);
            worthAsking += isWorthTime(std::min(gain, own), question.kKind, question.seconds()) ? 1 : 0;
            if (!best || gain > best->gain) best = {question, gain};
        }
        if (best) best->questions = std::max(1.0, worthAsking * perUndated_ * options_.questions.perOpenYear);
        return best;
    }

    std::optional<Proposal> pair() const {
        std::optional<Proposal> best;
        int worthAsking = 0;
        for (int newer = 1; newer < countOf(window_.nodes); ++newer) {
            bool isOpen = false;
            for (int older = std::max(0, newer - options_.questions.pairReach); older < newer; ++older) {
                const int a = window_.nodes[older];
                const int b = window_.nodes[newer];
                if (window_.isSettled(older, newer) || !isWorthComparing(model_, a, b)) continue;
                const double gain = gainOfPair(LifeBelief::gap(older, newer));
                const GreaterQuestion question =
                    pairOf(model_.evidence(), faceToShow(model_, a), faceToShow(model_, b));
                isOpen = isOpen || isWorthTime(gain, question.kKind, question.seconds());
                if (!best || gain > best->gain) best = {question, gain};
            }
            worthAsking += isOpen ? 1 : 0;
        }
        if (best) best->questions = std::max(1.0, worthAsking * perUndated_);
        return best;
    }

    double gainOfPair(const LifeBelief::Form& form) const {
        const Normal gap = window_.belief.of(form);
        const double slack = squared(options_.years.perception);
        const double yes = Normal{gap.mean, gap.variance + slack}.chanceAbove(0);
        const double left =
            yes * gap.givenAbove(0, slack).variance + (1 - yes) * gap.givenBelow(0, slack).variance;
        // The nearer the two may be in age, the likelier is "can't tell".
        const double tie = gap.chanceAbove(-options_.years.tieGap) - gap.chanceAbove(options_.years.tieGap);
        const double forOrder = options_.questions.yearsPerUpset * std::min(yes, 1 - yes);
        const double forYears = model_.hasRealAges() ? gainOf(form, 1 - left / gap.variance) : 0;
        return (forYears + forOrder) * (1 - tie);
    }

    const PersonModel& model_;
    const TimelineOptions& options_;
    int group_;
    const AnswerRecord& record_;
    PersonModel::Window window_;
    std::vector<Undated> undated_;
    double perUndated_ = 1;  ///< in a long timeline: how many undated photos each in the window stands for
};

}  // namespace

BornQuestion bornQuestionFor(const Knowledge& known, int group) {
    const Row anchor = known.anchorOf(group);
    Rows faces = known.partition.faces(group);
    std::erase_if(faces, [&](Row row) {
        return known.constraints.block(row) != known.constraints.block(anchor) || !known.canShow(row);
    });
    if (faces.empty()) faces = {anchor};
    // People are known best as adults.
    constexpr float kAdult = 25;
    keepHighest(faces, WhichQuestion::kMostOfPerson, [&](Row row) {
        return logAge(std::min(known.table[row].age.value_or(kAdult), kAdult)) - known.table.poorness(row);
    });
    BornQuestion question;
    for (const Row row : faces) question.person.push_back(known.table[row].id);
    if (const int name = known.constraints.name(anchor); name != kNone)
        question.name = known.constraints.names()[name].text;
    return question;
}

std::vector<Proposal> proposeYears(const PersonModel& model, int group, const AnswerRecord& record) {
    if (std::ranges::all_of(model.order(), [&](int node) { return model.isDatedNarrowly(node); })) return {};
    return YearAsker(model, group, record).run();
}

}  // namespace likeness::people
