// The pages of faces: each person's life, and those whom nobody knows.
#include <QPainter>

#include <algorithm>
#include <span>

#include "core/album/exports/book/book.h"

namespace likeness::exports::book {
namespace {

constexpr double kPortraitShape = 0.8, kBetweenPortraits = 14, kBelowPortrait = 46;

/// The best of each stretch of their life: a face that is surely theirs, and then a large one.
std::vector<Sitting> milestonesOf(const Life& life, std::size_t most) {
    const std::span all(life.sittings);
    if (all.size() <= most) return life.sittings;
    std::vector<Sitting> chosen;
    for (std::size_t stretch = 0; stretch < most; ++stretch) {
        const std::size_t first = stretch * all.size() / most, end = (stretch + 1) * all.size() / most;
        chosen.push_back(std::ranges::max(all.subspan(first, end - first), {}, [](const Sitting& each) {
            return std::pair(!each.sitter->name.guessed, each.sitter->face->box.width());
        }));
    }
    return chosen;
}

struct Grid {
    int columns = 0;
    int rows = 0;
    double width = 0;  ///< of a portrait

    double rowHeight() const { return width / kPortraitShape + kBelowPortrait; }
};

Grid gridOf(int columns, int count, QSizeF room) {
    const int rows = (count + columns - 1) / columns;
    return {columns, rows,
            std::min((room.width() - (columns - 1) * kBetweenPortraits) / columns,
                     (room.height() / rows - kBelowPortrait) * kPortraitShape)};
}

/// The one with the largest portraits. Old faces have few pixels, so they never stand fewer than three
/// across.
Grid bestGrid(int count, QSizeF room) {
    return std::ranges::max({gridOf(3, count, room), gridOf(4, count, room), gridOf(5, count, room)}, {},
                            &Grid::width);
}

/// Calls `label` with where each portrait's words go.
void putPortraits(Book& book, std::span<const Sitting> sittings, const Grid& grid,
                  const std::function<void(std::size_t, const QRectF&)>& label) {
    for (std::size_t first = 0; first < sittings.size(); first += grid.columns) {
        const std::size_t count = std::min<std::size_t>(grid.columns, sittings.size() - first);
        const double step = grid.width + kBetweenPortraits;
        double x = book.area.center().x() - (double(count) * step - kBetweenPortraits) / 2;
        for (std::size_t index = first; index < first + count; ++index, x += step) {
            const QRectF place(x, book.y, grid.width, grid.width / kPortraitShape);
            book.putPortrait(sittings[index], place);
            label(index, {x - kBetweenPortraits / 3, place.bottom() + 3,
                          grid.width + 2 * kBetweenPortraits / 3, kBelowPortrait});
        }
        book.y += grid.rowHeight();
    }
}

double putLine(Book& book, const Runs& runs, const QRectF& room, double y) {
    return book.putText(Text::fitted(runs, room.width(), 1, Qt::AlignHCenter), {room.left(), y});
}

/// "about 1961 · page 12"
void putWhereToFind(Book& book, const ShownPhoto& photo, const QRectF& room, double y) {
    book.put([&book, &photo, room, y](QPainter& painter) {
        Runs runs;
        append(runs, {}, runOf(photo.when, {8.5, kSoftInk}));
        append(runs, " · ", {book.referenceTo(photo), {8.5, kSoftInk}});
        Text::fitted(runs, room.width(), 1, Qt::AlignHCenter).draw(painter, {room.left(), y});
    });
}

void putLife(Book& book, const Life& life, bool sharesPage) {
    constexpr std::size_t kMostPortraits = 12;
    constexpr int kMostLinesOfFacts = 8;
    const QRectF& area = book.area;
    const Text name =
        Text::fitted({runOf(life.name, {sharesPage ? 22.0 : 30.0})}, area.width(), 2, Qt::AlignHCenter);
    const Text facts = Text::fitted({{life.facts.join('\n'), {10.5, kSoftInk}}}, area.width(),
                                    kMostLinesOfFacts, Qt::AlignHCenter);
    const std::vector<Sitting> sittings = milestonesOf(life, kMostPortraits);
    const double heading = name.height() + facts.height() + 34;
    const Grid grid = sharesPage
                          ? gridOf(4, 1, area.size())
                          : bestGrid(int(sittings.size()), {area.width(), area.height() - heading + 12});
    if (book.y > area.top() && (!sharesPage || heading + grid.rowHeight() - 12 > book.roomLeft()))
        book.addPage();
    book.pageOfPerson[life.person->id] = book.pageCount();
    book.y = book.putText(name, {area.left(), book.y}) + 6;
    book.putRule({area.center().x() - 40, book.y, area.center().x() + 40, book.y});
    book.y = book.putText(facts, {area.left(), book.y + 8}) + 20;
    putPortraits(book, sittings, grid, [&](std::size_t index, const QRectF& room) {
        const auto& [photo, sitter] = sittings[index];
        double y = room.top();
        if (sitter->name.guessed && !life.name.guessed)
            y = putLine(book, {runOf(sitter->name, {9})}, room, y);
        putWhereToFind(book, *photo, room, putLine(book, {runOf(sitter->age, {10})}, room, y));
    });
    book.y = sharesPage ? book.y + 6 : area.bottom();
}

}  // namespace

void addLives(Book& book) {
    constexpr std::size_t kLeastForOwnPage = 4;
    if (book.account.lives.empty()) return;
    book.beginChapter({book.account.peopleTitle()});
    // A page would be nearly empty for somebody who is seen once or twice, so those come together at the end.
    for (const bool sharesPage : {false, true})
        for (const Life& life : book.account.lives)
            if ((life.sittings.size() < kLeastForOwnPage) == sharesPage) putLife(book, life, sharesPage);
}

void addStrangers(Book& book) {
    const Account& account = book.account;
    if (account.strangers.empty()) return;
    book.beginChapter({account.strangersTitle()});
    book.putHeading({account.strangersTitle()}, account.strangersPlea());
    constexpr double kToWriteOn = 14;
    const Grid grid = gridOf(account.strangers.size() > 12 ? 5 : 4, 1, book.area.size());
    for (std::size_t first = 0; first < account.strangers.size(); first += grid.columns) {
        if (grid.rowHeight() > book.roomLeft()) book.addPage();
        const auto row =
            std::span(account.strangers)
                .subspan(first, std::min<std::size_t>(grid.columns, account.strangers.size() - first));
        std::vector<Sitting> covers;
        for (const Life& stranger : row) covers.push_back(stranger.cover);
        putPortraits(book, covers, grid, [&](std::size_t index, const QRectF& room) {
            const double y = putLine(book, {runOf(row[index].name, {10, kAccent, true})}, room, room.top());
            putWhereToFind(book, *covers[index].photo, room, y);
            book.putRule({room.left() + 6, room.bottom(), room.right() - 6, room.bottom()});
        });
        book.y += kToWriteOn;
    }
}

}  // namespace likeness::exports::book
