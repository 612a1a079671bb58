#pragma once

#include <QWidget>

#include "ui/people/context.h"

namespace likeness::ui::people_workspace {

class AnswerField;
class TileView;
struct Tile;

/// A field for a name, above the people who might be meant, with their years and relations. Enter takes the
/// only bearer of the name, or adds somebody new where it has none. Several have to be chosen among.
class NameChooser : public QWidget {
    Q_OBJECT

public:
    enum class Subject {
        Face,    ///< a name that one person bears means that person
        Person,  ///< choosing somebody merges the two, so that is never the default
    };

    NameChooser(const Context& context, Subject subject);

    /// `suggestions` are on the number keys until something is typed.
    void start(FaceId face, std::vector<people::NamedPerson> suggestions, const QString& text = {});
    /// On Enter. Its button says what that would do.
    QAction* acceptAction() const { return accept_; }

    bool eventFilter(QObject* watched, QEvent* event) override;

Q_SIGNALS:
    /// Somebody new has no identity, and whoever has no stated face has none here.
    void chosen(const likeness::people::NamedPerson& person);

private:
    /// Returns how many are its bearers, as album::bearersAmong() has it. They come first.
    qsizetype listMatches(const QString& name);
    void fill();
    Tile tileOf(const people::NamedPerson& person) const;
    void moveSelection(int step);
    int selectedRow() const;
    void describeChoice();
    void choose(int row);

    Context context_;
    Subject subject_;
    FaceId face_ = 0;
    std::vector<people::NamedPerson> suggestions_;
    std::vector<people::NamedPerson> rows_;
    AnswerField* field_;
    TileView* list_;
    QAction* accept_;
    QList<QAction*> numberKeys_;
};

}  // namespace likeness::ui::people_workspace
