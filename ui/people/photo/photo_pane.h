#pragma once

#include <QWidget>

#include "ui/people/context.h"

namespace likeness::ui::people_workspace {

class LineLabel;
class PhotoView;

/// A photo above its caption and its file's name, which often tell who it is and when.
class PhotoPane : public QWidget {
    Q_OBJECT

public:
    /// Takes charge of `view`.
    PhotoPane(const Context& context, PhotoView* view);

    /// Adds a centred row of buttons below the words.
    void addButtons(std::initializer_list<QWidget*> buttons);
    /// Its dialog shows the side that is up here, so that what is written there can be typed in.
    QAction* makeCaptionAction(const QList<QKeySequence>& keys = {Qt::Key_F3});

private:
    void showWords();

    Context context_;
    PhotoView* view_;
    LineLabel* caption_;
    LineLabel* file_;
};

}  // namespace likeness::ui::people_workspace
