#include "ui/people/family/member_list.h"

#include <QAbstractItemDelegate>
#include <QPainter>

#include "ui/common/labels.h"
#include "ui/people/family/member_painter.h"

namespace likeness::ui::people_workspace {

class MemberList::Model : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    void reset(std::shared_ptr<const album::Family> newFamily, album::MemberIds newMembers) {
        beginResetModel();
        family = std::move(newFamily);
        members = std::move(newMembers);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(members.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole) return {};
        const album::MemberId id = members[index.row()];
        const QString text = ((*family)[id].name + '\n' + family->describe(id)).trimmed();
        return role == Qt::DisplayRole ? text : plainToolTip(text);
    }

    std::shared_ptr<const album::Family> family;
    album::MemberIds members;
};

class MemberList::Delegate : public QAbstractItemDelegate {
public:
    Delegate(Pictures& pictures, Model* model)
        : QAbstractItemDelegate(model), pictures_(pictures), model_(*model) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {1, 2 * option.fontMetrics.height() + 16};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const album::MemberId id = model_.members[index.row()];
        painter->save();
        if (option.state & (QStyle::State_Selected | QStyle::State_MouseOver))
            paintPlate(*painter, option.rect, option.state.testFlag(QStyle::State_Selected), option.palette);
        paintMemberRow(*painter, option.rect.adjusted(1, 1, -1, -1), (*model_.family)[id],
                       model_.family->describe(id), pictures_, option.palette);
        painter->restore();
    }

private:
    Pictures& pictures_;
    const Model& model_;
};

MemberList::MemberList(const Context& context, const QString& accessibleName)
    : document_(context.document), model_(new Model(this)) {
    setAccessibleName(accessibleName);
    setModel(model_);
    setItemDelegate(new Delegate(context.pictures, model_));
    setUniformItemSizes(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setBackgroundRole(QPalette::Window);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(&context.pictures, &Pictures::arrived, viewport(), qOverload<>(&QWidget::update));
}

void MemberList::setMembers(album::MemberIds members) {
    const QSignalBlocker quiet(this);
    model_->reset(document_.overview()->snapshot().family, std::move(members));
}

const album::MemberIds& MemberList::members() const {
    return model_->members;
}

std::optional<album::Member> MemberList::current() const {
    if (!selectionModel()->isSelected(currentIndex())) return std::nullopt;
    return (*model_->family)[members()[currentIndex().row()]];
}

void MemberList::setCurrent(album::MemberId member) {
    const QSignalBlocker quiet(this);
    const auto row = static_cast<int>(std::ranges::find(members(), member) - members().begin());
    selectionModel()->setCurrentIndex(model_->index(row), QItemSelectionModel::ClearAndSelect);
    if (!currentIndex().isValid()) clearSelection();
}

void MemberList::paintEvent(QPaintEvent* event) {
    if (!members().empty()) return QListView::paintEvent(event);
    QPainter painter(viewport());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(viewport()->rect().adjusted(0, 12, 0, 0), Qt::AlignHCenter, tr("Nobody fits."));
}

void MemberList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QListView::currentChanged(current, previous);
    if (!current.isValid()) return;
    selectionModel()->select(current, QItemSelectionModel::ClearAndSelect);
    Q_EMIT currentEdited();
}

}  // namespace likeness::ui::people_workspace
