#pragma once

#include <QWidget>

namespace likeness::ui::people_workspace {

class LineLabel;
class SlimBar;

/// A strip across the workspace with one line of news, perhaps a progress bar, and buttons. It starts hidden.
class Notice : public QWidget {
    Q_OBJECT

public:
    enum class Tone { News, Trouble };

    Notice();

    /// The button shows, and its key works, while the notice does and the action is visible.
    QAction* addButton(const QString& text, const QKeySequence& key, const std::function<void()>& run);

    void tell(const QString& text, Tone tone = Tone::News);
    void tellProgress(const QString& text, double fraction);
    QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void display(const QString& text, Tone tone, bool withBar);

    LineLabel* label_;
    SlimBar* bar_;
    Tone tone_ = Tone::News;
};

}  // namespace likeness::ui::people_workspace
