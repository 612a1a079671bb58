#include "core/album/gedcom/reader.h"

#include <unordered_map>

#include "core/album/gedcom/broken_file.h"
#include "core/album/gedcom/date_values.h"
#include "core/album/gedcom/loops.h"

namespace likeness::gedcom {
namespace {

/// Goes through the whole file, so that a broken or oversized one is refused before the slower work.
int countIndividuals(const QByteArray& utf8) {
    int count = 0;
    for (Records records(utf8); const std::optional<Line> record = records.next();)
        if (record->tag == "INDI" && ++count > kMostPeople)
            throw BrokenFile(
                record->number,
                QObject::tr("The tree has more than %L1 people. Export only the branch that your "
                            "photos are of.")
                    .arg(kMostPeople));
    if (count == 0) throw BrokenFile(QObject::tr("There is nobody in this tree."));
    return count;
}

/// Ids are stored and printed, whatever bytes the file had.
std::string printable(std::string_view id) {
    return QString::fromUtf8(id.data(), std::ssize(id))
        .removeIf([](QChar each) { return each.category() == QChar::Other_Control; })
        .toStdString();
}

class TreeReader {
public:
    Contents read(const QByteArray& utf8) && {
        people().reserve(countIndividuals(utf8));
        for (Records records(utf8); const std::optional<Line> record = records.next();) {
            if (record->tag == "INDI") takeIndividual(*record);
            if (record->tag == "FAM") takeFamily(*record);
        }
        for (const auto& [id, family] : families_) relate(family);
        for (Individual& person : people())
            for (std::vector<int>* list : {&person.parents, &person.partners, &person.spouses}) {
                std::ranges::sort(*list);
                list->erase(std::unique(list->begin(), list->end()), list->end());
            }
        contents_.leftOut += cutLoops(people());
        return std::move(contents_);
    }

private:
    /// A family's record and its members' should each point to the other. Either is enough.
    struct FamilyLinks {
        std::vector<std::string> partners;
        std::vector<std::string> children;
        std::vector<std::string> disproven;
        bool isMarriage = false;
    };

    std::vector<Individual>& people() { return contents_.individuals; }

    FamilyLinks& familyWith(std::string_view id, int line) {
        if (std::ssize(families_) > 2 * kMostPeople)
            throw BrokenFile(line, QObject::tr("The tree has more than %L1 families.").arg(2 * kMostPeople));
        // One without an id is still a family, and the void pointer leads to none.
        return families_[id.empty() || id == "VOID" ? '@' + std::to_string(line) : std::string(id)];
    }

    std::optional<dates::DateRange> dateOf(const Line& record, std::string_view event) {
        for (const Line& line : record.below) {
            const Line* date = line.tag == event ? line.first("DATE") : nullptr;
            if (!date) continue;
            const QString text = date->value.empty() ? date->textAt("PHRASE") : date->text();
            if (const auto range = readDate(text)) return range;
            if (std::ranges::any_of(text, [](QChar each) { return each.isDigit(); }))
                contents_.leftOut << atLine(
                    date->number,
                    QObject::tr("“%1” is no date that can be read.").arg(text.left(60).simplified()));
        }
        return std::nullopt;
    }

    /// Failing the event itself, one that follows it says how late it can have been.
    std::optional<dates::DateRange> dateOf(const Line& record, std::string_view event,
                                           std::initializer_list<std::string_view> following) {
        if (const auto date = dateOf(record, event)) return date;
        for (const std::string_view later : following)
            if (const auto date = dateOf(record, later); date && date->hasEnd())
                return dates::DateRange::until(date->widest().to);
        return std::nullopt;
    }

    void takeIndividual(const Line& record) {
        const std::string id(record.id);
        if (const auto [earlier, isNew] = byId_.try_emplace(id, people().size()); !isNew && !id.empty())
            throw BrokenFile(record.number, QObject::tr("This person has the same id as the one in line %1.")
                                                .arg(people()[earlier->second].line));
        Individual& person =
            people().emplace_back(Individual{printable(id), {}, record.number, namesIn(record)});
        const QString sex = record.textAt("SEX").left(1).toUpper();
        person.sex = sex == "F" ? people::Sex::Female : sex == "M" ? people::Sex::Male : people::Sex::Unknown;
        person.born = dateOf(record, "BIRT", {"CHR", "BAPM"});
        person.died = dateOf(record, "DEAT", {"BURI", "CREM"});
        for (const Line& line : record.below) {
            if ((line.tag == "UID" || line.tag == "_UID") && person.uid.empty())
                person.uid = printable(line.value);
            if (line.tag == "FAMS") familyWith(line.pointer(), line.number).partners.push_back(id);
            if (line.tag != "FAMC") continue;
            FamilyLinks& family = familyWith(line.pointer(), line.number);
            (line.textAt("STAT").toUpper() == "DISPROVEN" ? family.disproven : family.children).push_back(id);
        }
    }

    void takeFamily(const Line& record) {
        FamilyLinks& family = familyWith(record.id, record.number);
        for (const Line& line : record.below) {
            if (line.tag == "HUSB" || line.tag == "WIFE")
                family.partners.emplace(family.partners.begin(), line.pointer());
            if (line.tag == "CHIL") family.children.emplace_back(line.pointer());
            family.isMarriage |= line.tag == "MARR";
        }
    }

    /// An export of one branch points to people whom it leaves out.
    std::vector<int> placesOf(const std::vector<std::string>& ids) const {
        std::vector<int> places;
        for (const std::string& id : ids)
            if (const auto found = byId_.find(id); found != byId_.end() && !id.empty())
                places.push_back(found->second);
        return places;
    }

    void relate(const FamilyLinks& family) {
        std::vector<int> couple;
        for (const int partner : placesOf(family.partners))
            if (couple.empty() || (couple.size() == 1 && partner != couple[0])) couple.push_back(partner);
        for (int side = 0; side < 2 && couple.size() == 2; ++side) {
            people()[couple[side]].partners.push_back(couple[1 - side]);
            if (family.isMarriage) people()[couple[side]].spouses.push_back(couple[1 - side]);
        }
        std::vector<int> disproven = placesOf(family.disproven);
        std::ranges::sort(disproven);
        for (const int child : placesOf(family.children))
            if (!std::ranges::binary_search(disproven, child))
                std::ranges::copy(couple, std::back_inserter(people()[child].parents));
    }

    Contents contents_;
    std::unordered_map<std::string, int> byId_;
    std::unordered_map<std::string, FamilyLinks> families_;
};

}  // namespace

Contents read(const QByteArray& utf8) {
    return TreeReader().read(utf8);
}

}  // namespace likeness::gedcom
