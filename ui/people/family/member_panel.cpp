#include "ui/people/family/member_panel.h"

#include <QAction>
#include <QPainter>
#include <QScrollBar>

#include "core/common/dates/in_words.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/people/dialogs/name_dialog.h"
#include "ui/people/family/member_dialogs.h"
#include "ui/people/family/member_painter.h"
#include "ui/people/widgets/rows.h"

namespace likeness::ui::people_workspace {
namespace {

class RelativeButton : public QAbstractButton {
public:
    RelativeButton(Pictures& pictures, album::Member member)
        : pictures_(pictures), member_(std::move(member)) {
        setText(QString(member_.name).replace('&', "&&"));
        setToolTip(plainToolTip(member_.name));
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        connect(&pictures, &Pictures::arrived, this, qOverload<>(&QWidget::update));
    }

    QSize sizeHint() const override { return {80, 2 * fontMetrics().height() + 8}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        if (underMouse() || hasFocus()) paintPlate(painter, rect(), hasFocus(), palette());
        paintMemberRow(painter, rect(), member_, member_.years(), pictures_, palette());
    }

private:
    Pictures& pictures_;
    album::Member member_;
};

}  // namespace

MemberPanel::MemberPanel(const Context& context) : context_(context) {
    setAccessibleName(tr("Names, dates and relatives"));
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    setFixedWidth(16 * fontMetrics().height());
}

void MemberPanel::showMember(album::MemberId id) {
    start();
    const album::Member member = shown_->family()[id];
    addFacts(member);
    addPlaceInTree(member.person, member);
    finish();
}

void MemberPanel::showPerson(const Person& person) {
    start();
    std::optional<album::Member> member;
    if (const auto id = shown_->family().find(person)) member = shown_->family()[*id];
    if (!member || person.isNameGuessed) {
        addHeading(member ? tr("Only a guess") : tr("No name yet"),
                   button(member ? tr("Confirm…") : tr("Name…"), tr("Name this person"),
                          [this, &person] { NameDialog::forPerson(context_, person, this); }));
        addText(member ? tr("Nobody has said yet that this is %1.").arg(member->name)
                       : tr("Once they have one, you can give their other names and relatives."),
                true);
    }
    if (member) addFacts(*member);
    addPlaceInTree(&person, member);
    finish();
}

void MemberPanel::start() {
    shown_ = context_.document.overview();
    column_ = new QVBoxLayout(new QWidget);
    column_->setContentsMargins(8, 0, 0, 0);
    column_->setSpacing(0);
}

void MemberPanel::finish() {
    column_->addStretch();
    const int position = verticalScrollBar()->value();
    if (QWidget* old = takeWidget()) old->deleteLater();  // one of its buttons may be running
    setWidget(column_->parentWidget());
    verticalScrollBar()->setValue(position);
}

void MemberPanel::addFacts(const album::Member& member) {
    const album::Family& family = shown_->family();
    addHeading(tr("Names"), button(tr("Edit…"), tr("Edit the names"),
                                   [this, member] { MemberDialogs::names(context_, member, this); }));
    addText(member.name);
    if (!member.otherNames.isEmpty()) addText(tr("also %1").arg(member.otherNames.join(", ")), true);
    addHeading(tr("Dates"), button(tr("Edit…"), tr("Edit the dates"),
                                   [this, member] { MemberDialogs::life(context_, member, this); }));
    if (member.born) addText(tr("Born %1").arg(dates::inWords(*member.born)));
    if (member.died) addText(tr("Died %1").arg(dates::inWords(*member.died)));
    if (const QStringList differences = family.differences(member.id); !differences.isEmpty()) {
        addHeading(tr("What you said differs"));
        QWidget* label = addText(differences.join('\n'));
        QPalette marked;
        marked.setColor(QPalette::WindowText, badColour(palette()));
        label->setPalette(marked);
    }
    addRelatives(member, tr("Parents"), family.parentsOf(member.id), album::Kin::Parent);
    addRelatives(member, tr("Partners"), family.partnersOf(member.id), album::Kin::Partner);
    addRelatives(member, tr("Children"), family.childrenOf(member.id), album::Kin::Child);
    if (const album::MemberIds siblings = family.siblingsOf(member.id); !siblings.empty())
        addRelatives(member, tr("Brothers and sisters"), siblings, std::nullopt);
}

void MemberPanel::addPlaceInTree(const Person* person, const std::optional<album::Member>& member) {
    if (shown_->family().tree().size() == 0 || !person) return;
    const people::TreePerson* inTree = member ? member->inTree : nullptr;
    addHeading(tr("In the tree"),
               button(inTree ? tr("Change…") : tr("Find…"), tr("Say who this is in the tree"),
                      [this, person] { MemberDialogs::findInTree(context_, *person, this); }));
    const QString name = inTree ? QString::fromStdString(inTree->name) : tr("Nobody yet");
    addText(inTree && person->isNameGuessed ? tr("probably %1").arg(name) : name, true);
}

void MemberPanel::addRelatives(const album::Member& member, const QString& heading,
                               const album::MemberIds& relatives, std::optional<album::Kin> kin) {
    constexpr std::size_t kMostListed = 30;
    const auto add = [this, member, kin] { MemberDialogs::addRelative(context_, member, *kin, this); };
    addHeading(heading, kin ? button(tr("Add…"), tr("Add to: %1").arg(heading), add) : nullptr);
    for (const album::MemberId id : std::span(relatives).first(std::min(relatives.size(), kMostListed))) {
        const album::Member relative = shown_->family()[id];
        auto* link = new RelativeButton(context_.pictures, relative);
        connect(link, &QAbstractButton::clicked, this,
                [this, relative] { Q_EMIT relativeChosen(relative.identity); });
        QHBoxLayout* row = makeRow({link});
        if (kin)
            row->addWidget(button("×", tr("Remove %1").arg(relative.name), [this, member, kin, relative] {
                context_.document.apply(
                    album::relate(member, *kin, relative, false), tr("Remove a relative"),
                    tr("Removed %1 from the relatives of %2").arg(relative.name, member.name));
            }));
        column_->addLayout(row);
    }
    if (relatives.size() > kMostListed) addText(tr("and %L1 more").arg(relatives.size() - kMostListed), true);
}

QWidget* MemberPanel::button(const QString& text, const QString& purpose, const Click& click) {
    QAction* action = makeAction(column_->parentWidget(), text, {}, click);
    action->setIconText(text);
    action->setToolTip(plainToolTip(purpose));
    ActionButton* made = quietButton(action);
    made->setAccessibleName(purpose);
    return made;
}

void MemberPanel::addHeading(const QString& heading, QWidget* button) {
    if (column_->count() > 0) column_->addSpacing(button ? 4 : 10);
    QHBoxLayout* row = makeRow({makeLabel(heading, TextStyle::Heading), nullptr});
    if (button) row->addWidget(button);
    column_->addLayout(row);
    if (!button) column_->addSpacing(4);
}

QWidget* MemberPanel::addText(const QString& text, bool isQuiet) {
    QLabel* label = makeLabel(text, isQuiet ? TextStyle::Quiet : TextStyle::Body);
    label->setWordWrap(true);
    label->setMinimumWidth(1);  // or one long word would widen the panel
    column_->addWidget(label);
    return label;
}

}  // namespace likeness::ui::people_workspace
