#pragma once

#include <QListView>

#include "ui/people/context.h"

namespace likeness::ui::people_workspace {

/// Members of the family, each with a face, years and a relation. Only the visible rows cost anything.
class MemberList : public QListView {
    Q_OBJECT

public:
    MemberList(const Context& context, const QString& accessibleName);

    /// The ids are those of the document's present family.
    void setMembers(album::MemberIds members);
    const album::MemberIds& members() const;
    /// Its pointers are good until the next setMembers().
    std::optional<album::Member> current() const;
    /// Without a signal. Somebody who is not listed leaves nobody chosen.
    void setCurrent(album::MemberId member);

Q_SIGNALS:
    /// By the user.
    void currentEdited();

protected:
    void paintEvent(QPaintEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    class Model;
    class Delegate;

    const Document& document_;
    Model* model_;
};

}  // namespace likeness::ui::people_workspace
