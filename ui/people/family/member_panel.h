#pragma once

#include <QScrollArea>

#include "core/album/session/family_edits.h"
#include "ui/people/context.h"

class QVBoxLayout;

namespace likeness::ui::people_workspace {

/// Somebody's names, dates and close relatives, each with a way to change it, and where the tree differs.
class MemberPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit MemberPanel(const Context& context);

    void showMember(album::MemberId member);
    /// Somebody in the photos, who may have no name yet.
    void showPerson(const Person& person);

Q_SIGNALS:
    void relativeChosen(const likeness::people::Identity& identity);

private:
    using Click = std::function<void()>;

    void start();
    void finish();
    void addFacts(const album::Member& member);
    void addPlaceInTree(const Person* person, const std::optional<album::Member>& member);
    void addRelatives(const album::Member& member, const QString& heading, const album::MemberIds& relatives,
                      std::optional<album::Kin> kin);
    /// `purpose` tells a screen reader which of the buttons with one text this is.
    QWidget* button(const QString& text, const QString& purpose, const Click& click);
    void addHeading(const QString& heading, QWidget* button = nullptr);
    QWidget* addText(const QString& text, bool isQuiet = false);

    Context context_;
    SharedOverview shown_;  ///< into which the members of the buttons point
    QVBoxLayout* column_ = nullptr;
};

}  // namespace likeness::ui::people_workspace
