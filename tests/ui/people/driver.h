#pragma once

#include <QTemporaryDir>
#include <QTest>

#include "core/album/session/stored_statement.h"
#include "core/common/drawings/album.h"
#include "ui/people/library_screen.h"
#include "ui/people/pages/page_stack.h"
#include "ui/people/people_workspace.h"
#include "ui/people/widgets/tile_view.h"

namespace likeness::ui::people_workspace {

/// Works the People workspace as a user would. What it cannot find or await ends the run as failed.
class Driver {
public:
    explicit Driver(PeopleOptions options = {});
    ~Driver();

    PeopleWorkspace& window() { return *window_; }
    /// Quits, starts again and reopens what was open.
    void restart();
    /// Opens the demo with no answers yet, and by default without its tree, so that nobody has a name.
    void openFreshDemo(bool withTree = false);
    /// Sets that preference, until the driver goes.
    void keepToPairs();
    void waitUntilOpen();
    void waitUntilScanned();

    Document& document();
    const Overview& overview() { return *document().overview(); }
    const std::vector<Person>& everybody() { return overview().result().people; }
    Screen screen();

    /// Each of these returns once the album has done what it set off.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// What the keyboard sends while a key stays down.
    void repeat(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& text);
    void clickButton(const QString& text);
    /// The text of each enabled primary button in sight.
    QStringList primaryButtons();
    /// Clicks its decade, and then the year.
    void clickYear(int year);
    void clickTile(TileView& view, int row, Qt::KeyboardModifiers modifiers = {});
    void chooseFromMenu(TileView& view, int row, const QString& text);
    void drag(QWidget& widget, QPoint from, QPoint to);
    void chooseFile(const QString& path);
    void settle();

    /// The question on the screen; none once the questions are done.
    std::optional<people::Question> question();
    /// Puts this question on the screen, whatever the engine would ask.
    void ask(const people::Prompt& prompt);
    /// Answers the demo's question as somebody who is never wrong.
    void answerRightly(const people::Question& question);
    /// Answers rightly until a question of this kind shows.
    template <class Kind>
    Kind goOnTo(const std::function<bool(const Kind&)>& wanted = {}) {
        for (people::Question next = question().value();; next = question().value()) {
            if (const Kind* kind = next.as<Kind>(); kind && (!wanted || wanted(*kind))) return *kind;
            answerRightly(next);
        }
    }
    /// As it is stored.
    std::vector<library::LogEntry> log();

    TileView& view(const QString& accessibleName);
    /// Whether a visible label holds this text.
    bool shows(const QString& text);

    template <class Widget>
    Widget* visible() {
        for (Widget* widget : window_->findChildren<Widget*>())
            if (widget->isVisible()) return widget;
        return nullptr;
    }

    static void waitFor(const char* what, const std::function<bool()>& condition);
    static QPoint centreOf(const TileView& view, int row);

private:
    void start();
    QWidget* activeWindow();

    QTemporaryDir noModels_;
    PeopleOptions options_;
    std::unique_ptr<PeopleWorkspace> window_;
};

const std::vector<drawings::DrawnPhoto>& drawnAlbum();

const drawings::DrawnPhoto& drawnPhotoOf(const Overview& overview, FaceId face);

/// Who a face of the demo really is, and how old.
const drawings::DrawnFace& truthOf(const Overview& overview, FaceId face);

}  // namespace likeness::ui::people_workspace
