#include "core/people/grouping/family_model.h"

#include <algorithm>
#include <iterator>
#include <tuple>

namespace likeness::people {

void FamilyModel::weigh(Log statements) {
    log = statements;
    belief.update(*this, log);
    dates = StatedDates(*this, log, belief);
    constraints = Constraints(*this, tree, log, belief);
    written.update(log, constraints);
    circumstances.forget(*this);
    calibration = Calibration(*this, log, belief);
    cores_ = decltype(cores_)();
    years_ = decltype(years_)();
}

Row FamilyModel::leader(Row row) const {
    const Row first =
        constraints.keptWith(row) != kNone ? constraints.keptWith(row) : constraints.copyOf(row);
    return first != kNone && !constraints.ignored(first) ? first : kNone;
}

Rows FamilyModel::solos(const Rows& faces) const {
    Rows found = faces;
    std::erase_if(found, [&](Row row) {
        return std::ranges::any_of(table.photoOf(row).faces, [&](Row mate) {
            return !constraints.ignored(mate) && partition.groupOf(mate) != partition.groupOf(row);
        });
    });
    return found.empty() ? faces : found;
}

bool FamilyModel::isConfirmed(Row row) const {
    const int group = partition.groupOf(row);
    if (const Row copied = constraints.copyOf(row); copied != kNone)
        return showSamePicture(row, copied) && partition.groupOf(copied) == group && isConfirmed(copied);
    // A group has one name, so a face that was given any name was given this one.
    return constraints.isNameStated(row) ||
           (constraints.blockSize(row) > 1 && constraints.block(row) == constraints.block(coreOf(group)));
}

Row FamilyModel::coreOf(const Rows& faces) const {
    return std::ranges::max(faces, {}, [&](Row row) {
        const int name = constraints.name(row);
        return std::tuple(name == kNone ? kNone : constraints.records()[name].namedAt,
                          constraints.life(row) != nullptr, constraints.blockSize(row));
    });
}

StatedYears FamilyModel::yearsOf(const Rows& faces, Row core) const {
    StatedYears years;
    if (!constraints.hasLives()) return years;
    if (const Life* life = constraints.life(core)) {
        if (life->birth.date) years.born = life->birth.date->widest().firstYear();
        if (life->death.date) years.died = life->death.date->widest().lastYear();
    }
    int tooEarly = 0;  // the photos before the birth, less the others
    int tooLate = 0;
    for (const Row row : faces) {
        const SaidDate* said = dates.saidOf(*this, table[row].photo);
        if (!said && table.photoOf(row).dates == FileDates()) continue;
        const PhotoDate date = StatedDates::dateOf(log, said, table.photoOf(row).dates);
        if (!date.isStated()) continue;
        // A scanner dates a print long after its people have died.
        const int from = date.source == DateSource::Metadata ? INT_MIN : date.from();
        years.firstPhoto = std::min(years.firstPhoto, date.to());
        years.lastPhoto = std::max(years.lastPhoto, from);
        // One confirmed photo outweighs all the rest.
        const int against = constraints.block(row) == constraints.block(core) ? countOf(faces) : 1;
        tooEarly += date.to() < years.born ? against : -1;
        tooLate += from > years.died ? against : -1;
    }
    // A birth or death that most of the dated photos contradict may be the slip, so it rules out nobody.
    if (tooEarly > 0) years.born = INT_MIN;
    if (tooLate > 0) years.died = INT_MAX;
    return years;
}

Row FamilyModel::coreOf(int group) const {
    if (partition.size(group) == 1) return partition.faces(group).front();
    const auto [kept, isNew] = cores_.try_emplace(partition.revision(group));
    return isNew ? kept->second = coreOf(partition.faces(group)) : kept->second;
}

StatedYears FamilyModel::yearsOf(int group) const {
    if (!constraints.hasLives()) return {};
    const auto [kept, isNew] = years_.try_emplace(partition.revision(group));
    return isNew ? kept->second = yearsOf(partition.faces(group), coreOf(group)) : kept->second;
}

std::optional<DateRange> FamilyModel::likelyBirthOf(int group) const {
    if (const Life* life = constraints.hasLives() ? lifeOf(group) : nullptr; life && life->birth.date)
        return life->birth.date;
    const WrittenNames::Bearer* guessed = guessedPersonOf(group);
    return guessed ? guessed->born : std::nullopt;
}

Row FamilyModel::anchorOf(int group) const {
    const Rows& faces = partition.faces(group);
    const Row core = coreOf(group);
    if (faces.size() <= 2) return core;
    const bool anyWillDo = !constraints.isKnownBy(core);
    Rows choices;
    std::ranges::copy_if(faces, std::back_inserter(choices), [&](Row row) {
        return anyWillDo || constraints.block(row) == constraints.block(core);
    });
    // By the plain cosine, which needs no projection: every person of a large library passes through here.
    std::vector<float> centre(table.dimension());
    for (const Row row : spreadOf(faces, FaceSet::kMostFaces)) addTo(centre, table.vector(row));
    return std::ranges::max(spreadOf(choices, FaceSet::kMostFaces), {},
                            [&](Row row) { return dot(centre, table.vector(row)); });
}

bool FamilyModel::isBystander(int group) const {
    const Rows& faces = partition.faces(group);
    return faces.size() <= 2 && !guessedPersonOf(group) && std::ranges::all_of(faces, [&](Row row) {
               return !constraints.isKnownBy(row) && isInBackground(*this, row);
           });
}

}  // namespace likeness::people
