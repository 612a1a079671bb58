#include "core/album/gedcom/corrections.h"

#include <algorithm>

#include "core/album/gedcom/date_values.h"
#include "core/album/gedcom/households.h"
#include "core/album/gedcom/output.h"

namespace likeness::gedcom {
namespace {

/// The surname that they had where the name still has it, and otherwise the last word.
QString withSurnameMarked(QString name, const QString& surname = {}) {
    name.replace('/', u'∕');
    if (const qsizetype at = (' ' + name + ' ').lastIndexOf(' ' + surname + ' ');
        at >= 0 && !surname.isEmpty())
        return name.insert(at + surname.size(), '/').insert(at, '/');
    const qsizetype gap = name.lastIndexOf(' ');
    return gap < 0 ? name : name.insert(gap + 1, '/') + '/';
}

class Corrector {
public:
    Corrector(const QByteArray& utf8, const Corrections& corrections)
        : file_(utf8), corrections_(corrections), blank_(Output::forFile(utf8)) {}

    QByteArray run() {
        readIndividuals();
        readHouseholds();
        for (const auto& [place, correction] : corrections_)
            if (place >= std::ssize(people_)) addIndividual(correction);
        std::vector<Household> households = households_;
        rehouse(households, corrections_);
        for (std::size_t index = 0; index < households.size(); ++index) relink(index, households[index]);
        return edited();
    }

private:
    /// From where to where in the file.
    using Extent = std::pair<std::size_t, std::size_t>;
    struct Record {
        std::string id;
        Output added;         ///< at its end
        std::size_t end = 0;  ///< 0 where the file has no such record
        QString sex = {};
    };
    /// A line by which a household and somebody in it point to each other.
    struct Link {
        int person;
        std::string_view tag;
        Extent extent;

        bool isOfChild() const { return tag == "CHIL" || tag == "FAMC"; }
    };

    std::size_t startOf(const Line& line) const { return line.written.data() - file_.constData(); }

    /// With the lines below it. `end` is that of its parent.
    Extent extentOf(const Line& line, const Line& parent, std::size_t end) const {
        return {startOf(line), &line == &parent.below.back() ? end : startOf(*std::next(&line))};
    }

    Output& replace(Extent extent) { return edits_.try_emplace(extent, blank_).first->second; }
    Output& insertAt(std::size_t offset) { return replace({offset, offset}); }

    void readIndividuals() {
        Records records(file_);
        while (const std::optional<Line> record = records.next()) {
            ids_.note(record->id);
            if (record->tag != "INDI") continue;
            const int place = int(people_.size());
            if (!record->id.empty()) places_.emplace(record->id, place);
            Record& person = people_.emplace_back(Record{std::string(record->id), blank_, records.offset(),
                                                         record->textAt("SEX").left(1).toUpper()});
            if (const auto own = corrections_.find(place); own != corrections_.end())
                correct(*record, own->second, person);
        }
        trailer_ = records.offset();
    }

    void readHouseholds() {
        std::map<std::string, std::size_t> byId;
        const auto indexOf = [&](std::string_view id) {
            const auto [known, isNew] = byId.try_emplace(std::string(id), households_.size());
            if (isNew) {
                households_.push_back({known->first});
                families_.push_back({known->first, blank_});
                links_.emplace_back();
            }
            return known->second;
        };
        std::set<std::pair<std::size_t, int>> disproven;
        Records records(file_);
        for (int place = -1; const std::optional<Line> record = records.next();) {
            const bool isFamily = record->tag == "FAM" && !record->id.empty(),
                       isPerson = record->tag == "INDI";
            place += int(isPerson);
            if (isFamily) families_[indexOf(record->id)].end = records.offset();
            for (const Line& line : record->below) {
                const Extent extent = extentOf(line, *record, records.offset());
                const std::string target(line.pointer());
                if (target.empty() || target == "VOID") continue;
                if (isPerson && (line.tag == "FAMS" || line.tag == "FAMC")) {
                    const std::size_t index = indexOf(target);
                    links_[index].push_back({place, line.tag, extent});
                    if (line.textAt("STAT").toUpper() == "DISPROVEN") disproven.emplace(index, place);
                } else if (isFamily && (line.tag == "HUSB" || line.tag == "WIFE" || line.tag == "CHIL") &&
                           places_.contains(target)) {
                    links_[indexOf(record->id)].push_back({places_.at(target), line.tag, extent});
                }
            }
        }
        for (std::size_t index = 0; index < households_.size(); ++index)
            for (const Link& link : links_[index])
                if (!disproven.contains({index, link.person}))
                    (link.isOfChild() ? households_[index].children : households_[index].partners)
                        .insert(link.person);
    }

    void correct(const Line& record, const Correction& correction, Record& person) {
        const Line* name = record.first("NAME");
        const QString surname = name ? name->text().section('/', 1, 1).trimmed() : QString();
        (name ? insertAt(startOf(*name)) : person.added)
            .addText("1 NAME", withSurnameMarked(correction.name, surname));
        for (const QString& other : correction.otherNames)
            person.added.addText("1 NAME", withSurnameMarked(other, surname));
        if (correction.born) correctDate(record, "BIRT", *correction.born, person);
        if (correction.died) correctDate(record, "DEAT", *correction.died, person);
    }

    void correctDate(const Line& record, const char* tag, const dates::DateRange& date, Record& person) {
        const Line* event = record.first(tag);
        if (!event) {
            person.added.add(QByteArray("1 ") + tag);
            return person.added.addText("2 DATE", dateValue(date));
        }
        const std::size_t end = extentOf(*event, record, person.end).second;
        const Line* old = event->first("DATE");
        // A date goes before the event's other lines, and so before whatever is added after the event.
        Output& out = old ? replace(extentOf(*old, *event, end))
                          : insertAt(event->below.empty() ? end : startOf(event->below.front()));
        Output lines = blank_;
        lines.addText("2 DATE", dateValue(date));
        // The event's sources were cited for the old date.
        if (old && !old->text().isEmpty())
            lines.addText("2 NOTE", "Corrected in Likeness from " + old->text());
        out.bytes.prepend(lines.bytes);
    }

    void addIndividual(const Correction& correction) {
        Record& person = people_.emplace_back(Record{ids_.make('I'), blank_});
        correct({}, correction, person);
        person.added.add("1 SEX U");
    }

    void relink(std::size_t index, const Household& now) {
        if (index == families_.size()) {
            families_.push_back({ids_.make('F'), blank_});
            households_.emplace_back();
            links_.emplace_back();
        }
        const Household& before = households_[index];
        if (now.partners == before.partners && now.children == before.children) return;
        std::set<std::string_view> taken;
        for (const Link& link : links_[index]) {
            const auto members = link.isOfChild() ? &Household::children : &Household::partners;
            if ((now.*members).contains(link.person) != (before.*members).contains(link.person))
                replace(link.extent);
            else
                taken.insert(link.tag);
        }
        Record& family = families_[index];
        const auto link = [&](int place, const QByteArray& inFamily, const QByteArray& inPerson) {
            Record& person = people_[place];
            if (!person.id.empty()) family.added.add("1 " + inFamily + ' ' + pointerTo(person.id));
            person.added.add("1 " + inPerson + ' ' + pointerTo(family.id));
        };
        // Where the tree has no sex, these two tags only tell the partners apart.
        std::vector<int> partners(now.partners.begin(), now.partners.end());
        std::ranges::stable_partition(
            partners, [&](int each) { return people_[each].sex == "F" || people_[each].sex == "M"; });
        for (const int partner : partners) {
            if (before.partners.contains(partner)) continue;
            const bool isWife =
                taken.contains("HUSB") || (people_[partner].sex == "F" && !taken.contains("WIFE"));
            const char* tag = isWife ? "WIFE" : "HUSB";
            taken.insert(tag);
            link(partner, tag, "FAMS");
        }
        for (const int child : now.children)
            if (!before.children.contains(child)) link(child, "CHIL", "FAMC");
    }

    QByteArray edited() {
        Output newRecords = blank_;
        for (const auto& [records, tag] : {std::pair(&people_, " INDI"), std::pair(&families_, " FAM")})
            for (const Record& record : *records) {
                if (record.added.bytes.isEmpty()) continue;
                if (record.end == 0) newRecords.add("0 " + pointerTo(record.id) + tag);
                (record.end == 0 ? newRecords : insertAt(record.end)).bytes += record.added.bytes;
            }
        insertAt(trailer_).bytes += newRecords.bytes;
        QByteArray bytes;
        qsizetype copied = 0;
        for (const auto& [extent, lines] : edits_) {
            bytes += file_.sliced(copied, qsizetype(extent.first) - copied) + lines.bytes;
            copied = qsizetype(extent.second);
        }
        return bytes + file_.sliced(copied);
    }

    const QByteArray& file_;
    const Corrections& corrections_;
    const Output blank_;
    Ids ids_;
    std::size_t trailer_ = 0;
    std::vector<Record> people_;
    std::map<std::string, int> places_;
    std::vector<Household> households_;     ///< as the file has them
    std::vector<Record> families_;          ///< beside households_
    std::vector<std::vector<Link>> links_;  ///< beside households_
    std::map<Extent, Output> edits_;
};

}  // namespace

QByteArray emptyFile() {
    return "0 HEAD\n1 SOUR LIKENESS\n1 SUBM @U1@\n1 GEDC\n2 VERS 5.5.1\n2 FORM LINEAGE-LINKED\n1 CHAR UTF-8\n"
           "0 @U1@ SUBM\n1 NAME Likeness\n0 TRLR\n";
}

QByteArray withCorrections(const QByteArray& utf8, const Corrections& corrections) {
    return corrections.empty() ? utf8 : Corrector(utf8, corrections).run();
}

}  // namespace likeness::gedcom
