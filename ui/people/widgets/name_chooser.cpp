#include "ui/people/widgets/name_chooser.h"

#include <QEvent>

#include "ui/common/focus.h"
#include "ui/people/document/names.h"
#include "ui/people/widgets/answer_field.h"
#include "ui/people/widgets/rows.h"
#include "ui/people/widgets/tile_view.h"

namespace likeness::ui::people_workspace {

NameChooser::NameChooser(const Context& context, Subject subject)
    : context_(context),
      subject_(subject),
      field_(new AnswerField(tr("Name"))),
      list_(new TileView(context.pictures, {.side = 104, .fitsAll = true}, tr("Named people"))),
      accept_(withEnterKeys(makeAction(this, tr("Take this name"), {}, [this] { choose(selectedRow()); }))) {
    field_->setPlaceholderText(tr("Type a name"));
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setSelectionMode(QAbstractItemView::SingleSelection);
    list_->viewport()->installEventFilter(this);
    if (subject == Subject::Face)
        list_->setEmptyText(tr("Type a name and press Enter.\nThe people you have named will appear here."));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(field_);
    layout->addWidget(list_, 1);
    setFixedWidth(380);
    passFocusTo(field_, this);

    for (int row = 0; row < people::WhoQuestion::kMostSuggested; ++row)
        numberKeys_ << makeAction(this, tr("Person %1 of those offered").arg(row + 1), Qt::Key_1 + row,
                                  [this, row] { choose(row); });
    makeAction(this, tr("The next person offered"), Qt::Key_Down, [this] { moveSelection(1); });
    makeAction(this, tr("The previous person offered"), Qt::Key_Up, [this] { moveSelection(-1); });
    connect(field_, &QLineEdit::textChanged, this, &NameChooser::fill);
    connect(list_, &TileView::selectionEdited, this, &NameChooser::describeChoice);
    if (subject == Subject::Face)
        connect(list_, &TileView::clicked, this, [this](const QModelIndex& index) { choose(index.row()); });
}

bool NameChooser::eventFilter(QObject* /*watched*/, QEvent* event) {
    return event->type() == QEvent::MouseButtonDblClick;  // its second click would answer the next question
}

void NameChooser::start(FaceId face, std::vector<people::NamedPerson> suggestions, const QString& text) {
    face_ = face;
    suggestions_ = std::move(suggestions);
    field_->reset();
    field_->setText(text);
    field_->selectAll();
    fill();
}

qsizetype NameChooser::listMatches(const QString& name) {
    const Overview& overview = context_.overview();
    const Person* self = subject_ == Subject::Person ? overview.personOf(face_) : nullptr;
    const auto sightings = self ? overview.sightingsOf(*self) : std::vector{overview.sightingOf(face_)};
    const album::Family& family = overview.family();
    std::vector<album::NameMatch> matches = album::searchFamily(family, name, sightings);
    const auto own = self && !self->isNameGuessed ? family.find(*self) : std::nullopt;
    std::erase_if(matches, [&](const album::NameMatch& match) {
        return match.member == own || !album::isWorthOffering(family, match);
    });
    // A place stays free for somebody new.
    matches.resize(std::min<std::size_t>(matches.size(), people::WhoQuestion::kMostSuggested - 1));
    for (const album::NameMatch& match : matches) rows_.push_back(asChoice(family[match.member]));
    return std::ssize(album::bearersAmong(family, matches));
}

Tile NameChooser::tileOf(const people::NamedPerson& person) const {
    Tile tile{person.face, QString::fromStdString(person.name)};
    if (person.identity.empty()) {
        tile.face = face_;
        tile.chip = subject_ == Subject::Face ? tr("New person") : tr("Name");
        return tile;
    }
    if (subject_ == Subject::Person && person.face != 0) tile.chip = tr("Merge");
    const std::optional<album::Member> member = context_.overview().member(person.identity);
    if (!member) return tile;
    if (!member->hasStatedFace()) {
        tile.face = member->face == face_ ? 0 : member->face;
        if (tile.face != 0) tile.badge = Badge::Guessed;
    }
    tile.detail = (member->years() + '\n' + context_.overview().family().relationOf(member->id)).trimmed();
    tile.status = member->otherNames.join(", ");
    return tile;
}

void NameChooser::fill() {
    const QString name = album::cleanName(field_->text());
    rows_.clear();
    qsizetype meant = 0;
    if (name.isEmpty()) {
        rows_ = suggestions_;
    } else {
        const qsizetype bearers = listMatches(name);
        const bool wouldMerge = subject_ == Subject::Person && bearers > 0 && rows_.front().face != 0;
        // A person who has a name is being given another, and stays who they are.
        const Person* self = context_.overview().personOf(face_);
        const bool isRenaming =
            subject_ == Subject::Person && self && !self->name.empty() && !self->isNameGuessed;
        if (!wouldMerge && !isRenaming) meant = bearers;
        rows_.insert(rows_.begin() + meant, {name.toStdString(), {}, 0});
    }
    Faces numbers;
    std::vector<Tile> tiles;
    qsizetype details = 0;
    for (const people::NamedPerson& person : rows_) {
        numbers.push_back(std::ssize(numbers) + 1);
        Tile& tile = tiles.emplace_back(tileOf(person));
        if (name.isEmpty()) tile.key = QString::number(numbers.back());
        details = std::max(details, tile.detail.split('\n', Qt::SkipEmptyParts).size());
    }
    list_->setCaptionLines(1 + static_cast<int>(details));
    list_->setTiles(numbers, [tiles](int row) { return tiles[row]; });
    list_->clearSelection();
    if (!name.isEmpty() && meant <= 1) list_->select(1);
    for (int row = 0; row < numberKeys_.size(); ++row)
        numberKeys_[row]->setEnabled(name.isEmpty() && row < std::ssize(rows_));
    describeChoice();
}

int NameChooser::selectedRow() const {
    const Faces selected = list_->selected();
    return selected.empty() || selected.front() > std::ssize(rows_) ? -1
                                                                    : static_cast<int>(selected.front()) - 1;
}

void NameChooser::moveSelection(int step) {
    list_->select(selectedRow() + step + 1);
}

void NameChooser::describeChoice() {
    const int row = selectedRow();
    const bool removesName = subject_ == Subject::Person && rows_.empty();
    accept_->setEnabled(row >= 0 || removesName);
    if (row < 0)
        return accept_->setIconText(removesName     ? tr("No name")
                                    : rows_.empty() ? tr("Type a name")
                                                    : tr("Choose with ↓"));
    const QString name = shortName(fontMetrics(), rows_[row].name);
    if (rows_[row].identity.empty())
        accept_->setIconText((subject_ == Subject::Face ? tr("Add %1") : tr("Call them %1")).arg(name));
    else if (subject_ == Subject::Person && rows_[row].face != 0)
        accept_->setIconText(tr("Merge with %1").arg(name));
    else
        accept_->setIconText(tr("This is %1").arg(name));
}

void NameChooser::choose(int row) {
    const people::NamedPerson person = row < 0 ? people::NamedPerson() : rows_.at(row);
    Q_EMIT chosen(person);
}

}  // namespace likeness::ui::people_workspace
