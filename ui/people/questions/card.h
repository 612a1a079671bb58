#pragma once

#include <QWidget>

#include "ui/people/context.h"

class QLabel;
class QVBoxLayout;

namespace likeness::ui::people_workspace {

/// Shows one kind of question, and takes its answer. Its keys work only while it shows.
class Card : public QWidget {
    Q_OBJECT

public:
    explicit Card(const Context& context);

    virtual void present(const people::Question& question) = 0;
    /// There is a new overview.
    virtual void refresh() {}
    /// Loads the pictures of faces that may be asked about next.
    virtual void preload(const Faces& upcoming);

Q_SIGNALS:
    void answered(const likeness::people::Answer& answer);

protected:
    const Context& context() const { return context_; }
    QVBoxLayout* column() const;
    /// The title and the hint, which each card places itself.
    QWidget* heading() const { return heading_; }
    void setTitle(const QString& title);
    void setHint(const QString& hint);
    /// The name that a question gives the person with this face, or nothing if that is a guess.
    QString statedName(const std::string& name, FaceId face) const;
    /// Neither a held key nor a double click gives it twice.
    QAction* makeAnswer(const QString& text, const QList<QKeySequence>& keys, people::Choice answer);

private:
    Context context_;
    QWidget* heading_;
    QLabel* title_;
    QLabel* hint_;
};

}  // namespace likeness::ui::people_workspace
