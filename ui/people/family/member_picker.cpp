#include "ui/people/family/member_picker.h"

#include "ui/people/document/names.h"
#include "ui/people/family/member_list.h"
#include "ui/people/widgets/answer_field.h"
#include "ui/people/widgets/line_label.h"
#include "ui/people/widgets/rows.h"

namespace likeness::ui::people_workspace {

MemberPicker::MemberPicker(const Context& context, Request request, QWidget* parent)
    : QDialog(parent),
      context_(context),
      request_(std::move(request)),
      field_(new AnswerField(tr("Name"))),
      list_(new MemberList(context, tr("People who may be meant"))),
      choose_(withEnterKeys(makeAction(this, tr("Choose"), {}, [this] { choose(); }))),
      other_(makeAction(this, {}, Qt::CTRL | Qt::Key_Return, [this] { chooseOther(); })) {
    setWindowTitle(request_.title);
    setAttribute(Qt::WA_DeleteOnClose);
    field_->setPlaceholderText(tr("Type a name, and a year of birth if you like"));
    field_->setText(request_.typed);
    field_->selectAll();
    list_->setFocusPolicy(Qt::NoFocus);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 16, 16, 16);
    column->setSpacing(10);
    column->addWidget(new LineLabel(request_.title, TextStyle::Title));
    column->addWidget(field_);
    column->addWidget(list_, 1);
    column->addLayout(
        makeRow({whileVisible(plainButton(other_)), nullptr,
                 plainButton(makeAction(this, tr("Cancel"), Qt::Key_Escape, [this] { reject(); })),
                 primaryButton(choose_)}));
    for (const int step : {1, -1})
        makeAction(this, step > 0 ? tr("The next person") : tr("The previous person"),
                   step > 0 ? Qt::Key_Down : Qt::Key_Up, [this, step] {
                       const QModelIndex next = list_->model()->index(list_->currentIndex().row() + step, 0);
                       if (next.isValid()) list_->setCurrentIndex(next);
                   });
    connect(field_, &QLineEdit::textChanged, this, &MemberPicker::fill);
    connect(list_, &MemberList::currentEdited, choose_, [this] { choose_->setEnabled(true); });
    connect(list_, &MemberList::doubleClicked, this, &MemberPicker::choose);
    fill();
    resize(600, 520);
    open();
    field_->setFocus();
}

void MemberPicker::fill() {
    constexpr std::size_t kMostOffered = 100;
    const album::Family& family = context_.overview().family();
    const QString typed = album::cleanName(field_->text());
    album::MemberIds offered;
    for (const album::NameMatch& match : album::searchFamily(family, typed, request_.sightings))
        if (offered.size() < kMostOffered && match.isPossible && request_.fits(family, match.member))
            offered.push_back(match.member);
    list_->setMembers(offered);
    if (!offered.empty() && !typed.isEmpty()) list_->setCurrent(offered.front());
    const QString other = request_.otherChoice(typed);
    other_->setText(QString(other).replace('&', "&&"));
    other_->setVisible(!other.isEmpty());
    choose_->setEnabled(list_->current().has_value());
    // With nobody to choose, Enter is free for the only thing that is left.
    const bool isOnlyChoice = offered.empty() && !other.isEmpty();
    withEnterKeys(isOnlyChoice ? other_ : choose_);
    isOnlyChoice ? choose_->setShortcut({}) : other_->setShortcut(Qt::CTRL | Qt::Key_Return);
}

void MemberPicker::choose() {
    const std::optional<album::Member> member = list_->current();
    if (!member) return;
    accept();
    request_.chosen(member->identity);
}

void MemberPicker::chooseOther() {
    accept();
    request_.otherChosen(album::cleanName(field_->text()));
}

}  // namespace likeness::ui::people_workspace
