#pragma once

#include <QWidget>

#include "ui/people/context.h"

class QHBoxLayout;
class QVBoxLayout;

namespace likeness::ui::people_workspace {

/// One screen of an open library. Its keys work only while it shows.
class Page : public QWidget {
    Q_OBJECT

public:
    explicit Page(const Context& context);

    void enter(const Place& place);
    const Place& place() const { return place_; }

    /// Shows the document's overview. Only the visible page is refreshed, and only if its place still exists.
    virtual void refresh() = 0;

Q_SIGNALS:
    void navigate(const likeness::ui::people_workspace::Place& place);
    void back();
    void placeChanged();

protected:
    /// Called on entering, before the refresh.
    virtual void entered() {}
    void movePlace(const Place& place);

    const Context& context() const { return context_; }
    Document& document() const { return context_.document; }
    const Overview& overview() const { return context_.overview(); }

    QVBoxLayout* column() const;
    /// Adds the top row: a Back button, the widgets, and Undo and Redo.
    QHBoxLayout* addTopRow(std::initializer_list<QWidget*> widgets);
    /// The same for a main page, `self`, with a tab for each of them in the place of Back.
    QHBoxLayout* addMainRow(Screen self, std::initializer_list<QWidget*> widgets);

private:
    QHBoxLayout* addRowWithUndo(std::initializer_list<QWidget*> widgets);

    Context context_;
    Place place_;
};

}  // namespace likeness::ui::people_workspace
