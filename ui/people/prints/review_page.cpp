#include "ui/people/prints/review_page.h"

#include "ui/common/focus.h"
#include "ui/people/prints/prints_dialog.h"
#include "ui/people/widgets/line_label.h"
#include "ui/people/widgets/rows.h"
#include "ui/people/widgets/tile_view.h"

namespace likeness::ui::people_workspace {
namespace {

/// With more, a wrong outline would be too small to see.
constexpr std::size_t kMostPagesOnSheet = 12;

Tile pageTile(const library::Photo& photo, bool isWhole) {
    const std::size_t prints = photo.doubtfulPrints.size();
    Tile tile{.title = isWhole       ? ReviewPage::tr("One photo")
                       : prints == 1 ? ReviewPage::tr("1 print")
                                     : ReviewPage::tr("%L1 prints").arg(prints),
              .detail = photo.paths.first().section('/', -1)};
    tile.photo = photo.id;
    tile.outlines = isWhole ? std::vector<QPolygonF>() : photo.doubtfulPrints;
    return tile;
}

}  // namespace

ReviewPage::ReviewPage(const Context& context)
    : Page(context),
      count_(new LineLabel({}, TextStyle::Quiet)),
      sheet_(new TileView(context.pictures,
                          {.side = 480, .captionLines = 2, .wholePhoto = true, .fitsAll = true},
                          tr("Pages to check"))) {
    addTopRow({new LineLabel(tr("Is each print outlined?"), TextStyle::Title), count_, nullptr});
    sheet_->setSelectionMode(QAbstractItemView::SingleSelection);
    QAction* toggle = makeAction(this, tr("One photo, or prints"), Qt::Key_Space,
                                 [this] { this->toggle(sheet_->currentIndex()); });
    edit_ = makeAction(this, tr("Correct the outlines…"), Qt::Key_S, [this] {
        sheet_->takeFocus();
        editPrints(this->context(), sheet_->selected().front(), this);
    });
    accept_ = withEnterKeys(makeAction(this, tr("Accept these pages"), {}, [this] { acceptSheet(); }));
    sheet_->setMenuActions({toggle, edit_});
    column()->addWidget(sheet_, 1);
    column()->addLayout(
        makeRow({plainButton(toggle), plainButton(edit_),
                 new LineLabel(tr("Click a page to choose it. No file is changed."), TextStyle::Quiet),
                 nullptr, primaryButton(accept_)}));
    passFocusTo(sheet_, this);
    connect(sheet_, &TileView::doubleClicked, edit_, &QAction::trigger);
    // The sheet stays until the pages are cut, and a second press would accept the next one unseen.
    connect(&document(), &Document::editStarted, this, [this] { accept_->setEnabled(false); });
    connect(&document(), &Document::editEnded, this, [this] { accept_->setEnabled(true); });
}

void ReviewPage::refresh() {
    Faces pages = overview().doubtfulPages();
    const std::size_t all = pages.size();
    pages.resize(std::min(all, kMostPagesOnSheet));
    count_->setText(all > pages.size() ? tr("%L1 of %L2 pages").arg(pages.size()).arg(all) : QString());
    sheet_->setTiles(pages, [overview = document().overview(), pages, whole = whole_](int row) {
        return pageTile(*overview->photo(pages[row]), whole.contains(pages[row]));
    });
    if (sheet_->selected().empty()) sheet_->select(pages.front());
}

void ReviewPage::toggle(const QModelIndex& index) {
    if (!index.isValid()) return;
    const people::PhotoId page = sheet_->ids().at(index.row());
    if (!whole_.remove(page)) whole_ << page;
    refresh();
}

void ReviewPage::acceptSheet() {
    std::vector<library::PagePrints> pages;
    for (int row = 0; row < std::ssize(sheet_->ids()); ++row) {
        const Tile tile = sheet_->tile(row);
        library::PagePrints& page = pages.emplace_back(library::PagePrints{tile.photo});
        for (const QPolygonF& corners : *tile.outlines) page.prints.push_back({0, corners});
    }
    Q_EMIT document().announced(tr("Cutting out the prints…"));
    document().edit([pages, options = context().workspace.options](album::Album& album) {
        album.setPrints(pages, options.modelsFolder, options.workerProgram);
        return pages.size() == 1 ? tr("1 page accepted") : tr("%L1 pages accepted").arg(pages.size());
    });
}

}  // namespace likeness::ui::people_workspace
