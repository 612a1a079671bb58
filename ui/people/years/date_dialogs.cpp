#include "ui/people/years/date_dialogs.h"

#include <QLineEdit>
#include <QRegularExpression>

#include "core/common/dates/date_parser.h"
#include "core/people/engine/edits.h"
#include "ui/people/document/captions.h"
#include "ui/people/document/names.h"
#include "ui/people/years/date_words.h"
#include "ui/people/years/year_picker.h"

namespace likeness::ui::people_workspace {
namespace {

constexpr int kGreatestAge = 125;

[[noreturn]] void refuseDate(const QString& reason) {
    throw people::UnfitAnswer(reason.toStdString());
}

std::optional<people::DateRange> dateIn(const QLineEdit* field) {
    if (field->text().trimmed().isEmpty()) return std::nullopt;
    return dates::parseDate(field->text().toStdString());
}

QString asTyped(const std::optional<people::DateRange>& date) {
    return date ? QString::fromStdString(date->text()) : QString();
}

void appendTo(people::Step& step, const people::Step& more) {
    step.insert(step.end(), more.begin(), more.end());
}

}  // namespace

std::optional<FormDialog::Reading> DateDialogs::readAge(const Overview& overview, const Photos& photos,
                                                        FaceId face, const QString& typed) {
    const QRegularExpression pattern(
        tr("^(?:(.+) (?:is|was)(?: aged)?|aged?) (\\d{1,3})(?: years? old)?(?: here)?\\.?$"),
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = pattern.match(typed.simplified());
    if (!match.hasMatch()) return std::nullopt;
    if (photos.size() > 1) refuseDate(tr("An age is about one photo. Select only that one."));
    const int years = match.captured(2).toInt();
    if (years > kGreatestAge) refuseDate(tr("An age is from 0 to %1.").arg(kGreatestAge));
    const QString name = match.captured(1);
    Faces meant;
    for (const FaceId each : overview.photo(photos.front())->faces) {
        const Person* person = overview.personOf(each);
        if (!person) continue;
        const QString own = searchable(QString::fromStdString(person->name));
        if (name.isEmpty() ? face == 0 || each == face : (own + ' ').startsWith(searchable(name) + ' '))
            meant.push_back(each);
    }
    if (meant.empty() && !name.isEmpty())
        refuseDate(tr("Nobody in this photo is called “%1”. Name their face first.").arg(name));
    if (meant.size() != 1)
        refuseDate(tr("Whose age is it? Open the photo, choose their face and type “aged %1”.").arg(years));
    return FormDialog::Reading{
        people::stateAge(meant.front(), years),
        tr("Read as: %1 is %2 in this photo").arg(Captions::nameOf(overview, meant.front())).arg(years)};
}

void DateDialogs::date(const Context& context, Photos photos, QWidget* parent, FaceId face, bool isTurned) {
    const SharedOverview overview = context.document.overview();
    std::erase_if(photos, [&](people::PhotoId id) { return !overview->photo(id); });
    if (photos.empty()) return;
    int dated = 0;
    Photos said;
    Photos byFiles;
    people::Step takeBack;
    for (const people::PhotoId id : photos) {
        const library::Photo& photo = *overview->photo(id);
        const people::PhotoDate known = overview->dateOf(photo);
        const bool filesDateIt = photo.dates.captured || photo.dates.inPath;
        dated += known.isStated();
        if (known.source == people::DateSource::Said || (filesDateIt && !known.isStated()))
            said.push_back(id);
        if (known.isStated() && known.source != people::DateSource::Said) byFiles.push_back(id);
        for (const FaceId each : photo.faces)
            if (const people::Moment* moment = overview->momentOf(each); moment && moment->statedAge)
                appendTo(takeBack, people::stateAge(each, {}));
    }
    appendTo(takeBack, people::forgetDates(said));

    const bool one = photos.size() == 1;
    const library::Photo& first = *overview->photo(photos.front());
    const people::PhotoDate present = overview->dateOf(first);
    QString hint =
        one ? tr("For example 1975, June 1975, about 1975, before 1975, 1970s, or “Ada is 6 here”.")
            : tr("For example 1975, June 1975, about 1975, before 1975, 1970s or 1972-1976.");
    if (one)
        hint += "\n\n" + tr("So far: %1. %2").arg(DateWords::when(present), DateWords::why(*overview, first));
    if (!one && dated > 0) hint += '\n' + tr("This replaces the date of %1.").arg(Captions::photos(dated));
    auto* dialog =
        new FormDialog(context, tr("Date photos"),
                       one ? tr("When was this taken?")
                           : tr("When were these %1 taken?").arg(Captions::photos(std::ssize(photos))),
                       hint, 0, parent);
    dialog->showPhotos({photos, face, isTurned});
    QLineEdit* field = dialog->addField(
        tr("Date"), one && present.source == people::DateSource::Said ? asTyped(present.range) : QString());
    dialog->addHelper(new YearPicker(field));
    if (!byFiles.empty())
        dialog->addAlternative(tr("The file's date is wrong"), Qt::ALT | Qt::Key_W,
                               people::rejectDates(byFiles));
    if (!takeBack.empty())
        dialog->addAlternative(tr("Take back what was said"), Qt::ALT | Qt::Key_B, takeBack);
    dialog->start([=]() -> FormDialog::Reading {
        if (const auto age = readAge(*overview, photos, face, field->text())) return *age;
        const people::DateRange range = dates::parseDate(field->text().toStdString());
        return {people::datePhotos(photos, range), tr("Read as: %1").arg(DateWords::stated(range))};
    });
}

void DateDialogs::life(const Context& context, const Person& person, QWidget* parent) {
    auto* dialog = new FormDialog(
        context, tr("Give a birth or death"),
        !hasStatedName(person) ? tr("When was this person born?")
                               : tr("When was %1 born?").arg(Captions::name(person)),
        tr("A year is enough. It dates their photos, and keeps them out of those from before their time."),
        person.anchor, parent);
    const QLineEdit* bornField = dialog->addField(tr("Born"), asTyped(person.born));
    const QLineEdit* diedField = dialog->addField(tr("Died"), asTyped(person.died));
    dialog->start([=] {
        Person changed;
        changed.born = dateIn(bornField);
        changed.died = dateIn(diedField);
        if (changed.born && changed.died && changed.died->widest().to < changed.born->widest().from)
            refuseDate(tr("The death is before the birth."));
        FormDialog::Reading reading{{}, DateWords::life(changed)};
        if (changed.born != person.born) appendTo(reading.step, people::stateBirth(person, changed.born));
        if (changed.died != person.died) appendTo(reading.step, people::stateDeath(person, changed.died));
        return reading;
    });
}

}  // namespace likeness::ui::people_workspace
