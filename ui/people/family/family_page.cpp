#include "ui/people/family/family_page.h"

#include <QComboBox>
#include <QLineEdit>

#include "core/album/session/family_search.h"
#include "ui/common/focus.h"
#include "ui/people/document/captions.h"
#include "ui/people/family/chart_view.h"
#include "ui/people/family/member_dialogs.h"
#include "ui/people/family/member_list.h"
#include "ui/people/family/member_panel.h"
#include "ui/people/widgets/line_label.h"
#include "ui/people/widgets/rows.h"

namespace likeness::ui::people_workspace {
namespace {

/// The entries of the filter.
enum MembersListed { AllMembers, MembersWithFace, MembersWithoutFace };

}  // namespace

FamilyPage::FamilyPage(const Context& context)
    : Page(context),
      summary_(new LineLabel({}, TextStyle::Quiet)),
      search_(new QLineEdit),
      filter_(new QComboBox),
      list_(new MemberList(context, tr("Members of the family"))),
      chart_(new ChartView(context)),
      panel_(new MemberPanel(context)) {
    addHeader();
    column()->addWidget(views_ = makeViews(), 1);
    column()->addWidget(invitation_ = makeInvitation(), 1);
    invitation_->hide();
    connect(search_, &QLineEdit::textChanged, this, &FamilyPage::fillList);
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        if (!list_->members().empty()) choose(overview().family()[list_->members().front()].identity);
    });
    connect(filter_, &QComboBox::currentIndexChanged, this, &FamilyPage::fillList);
    connect(list_, &MemberList::currentEdited, this, [this] { choose(list_->current()->identity); });
    connect(list_, &MemberList::doubleClicked, this, &FamilyPage::openChosen);
    connect(chart_, &ChartView::chosen, this, &FamilyPage::choose);
    connect(chart_, &ChartView::opened, this, &FamilyPage::openChosen);
    connect(panel_, &MemberPanel::relativeChosen, this, &FamilyPage::choose);
}

void FamilyPage::addHeader() {
    remove_ = makeAction(this, tr("Remove the tree…"), {}, [this] { confirmRemoval(); });
    QHBoxLayout* row = addMainRow(Screen::Family, {summary_, nullptr});
    row->addWidget(whileVisible(quietButton(remove_)));
    row->addWidget(plainButton(context().workspace.importTree));
}

QWidget* FamilyPage::makeViews() {
    auto* views = new QWidget;
    search_->setPlaceholderText(tr("Search by name (Ctrl+F)"));
    search_->setAccessibleName(tr("Search the family"));
    search_->setClearButtonEnabled(true);
    search_->setTextMargins(4, 3, 0, 3);
    makeAction(views, tr("Search by name"), QKeySequence::Find, [this] {
        search_->setFocus();
        search_->selectAll();
    });
    filter_->setAccessibleName(tr("Whom to list"));
    filter_->addItems({tr("Everybody"), tr("With a face"), tr("Without a face")});
    open_ = makeAction(views, tr("Open the chosen person"), Qt::Key_O, [this] { openChosen(); });

    auto* grid = new QGridLayout(views);
    grid->setContentsMargins({});
    grid->setSpacing(8);
    for (int row = 0; QWidget * widget : std::initializer_list<QWidget*>{search_, filter_, list_}) {
        widget->setFixedWidth(17 * fontMetrics().height());
        grid->addWidget(widget, row++, 0);
    }
    grid->addWidget(chart_, 0, 1, 3, 1);
    auto* side = new QVBoxLayout;
    side->addWidget(panel_, 1);
    side->addWidget(primaryButton(open_));
    grid->addLayout(side, 0, 2, 3, 1);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(2, 1);
    return views;
}

QWidget* FamilyPage::makeInvitation() {
    auto* invitation = new QWidget;
    QLabel* text =
        makeLabel(tr("Export a GEDCOM file from Ancestry, MyHeritage, Gramps or another such program.\n"
                     "It gives births, nicknames and relations, so that you are asked less.\n\n"
                     "Without one, name somebody in the photos and add their relatives on their page."),
                  TextStyle::Quiet);
    text->setAlignment(Qt::AlignCenter);
    auto* layout = new QVBoxLayout(invitation);
    layout->setSpacing(14);
    layout->addStretch(2);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{makeLabel(tr("Do you have a family tree?"), TextStyle::Title), text,
                                         primaryButton(context().workspace.importTree)})
        layout->addWidget(widget, 0, Qt::AlignHCenter);
    layout->addStretch(3);
    return invitation;
}

void FamilyPage::refresh() {
    const album::Family& family = overview().family();
    const bool isEmpty = family.size() == 0;
    views_->setVisible(!isEmpty);
    invitation_->setVisible(isEmpty);
    remove_->setVisible(family.tree().size() > 0);
    setFocusProxy(isEmpty ? nullptr : chart_);
    const qint64 withFace = std::ssize(family.withFaces());
    const auto guessed = std::ranges::count_if(
        family.withFaces(), [&](album::MemberId each) { return family.personOf(each)->isNameGuessed; });
    QStringList facts{family.tree().fileName(), Captions::people(family.size()),
                      guessed == 0 ? tr("%L1 with a face").arg(withFace)
                                   : tr("%L1 with a face (%L2 guessed)").arg(withFace).arg(guessed)};
    facts.removeAll(QString());
    summary_->setText(isEmpty ? QString() : facts.join(" · "));
    filter_->setItemText(MembersWithoutFace, tr("Without a face (%L1)").arg(family.size() - withFace));
    fillList();
    if (!isEmpty) showChosen();
}

void FamilyPage::fillList() {
    const album::Family& family = overview().family();
    const int listed = filter_->currentIndex();
    album::MemberIds members;
    for (const album::NameMatch& match : album::searchFamily(family, search_->text()))
        if (listed == AllMembers || family.hasFace(match.member) == (listed == MembersWithFace))
            members.push_back(match.member);
    list_->setMembers(std::move(members));
}

void FamilyPage::choose(const people::Identity& identity) {
    Place moved = place();
    moved.member = identity;
    movePlace(moved);
    showChosen();
}

album::Member FamilyPage::chosen() const {
    const album::Family& family = overview().family();
    return family[family.find(place().member)
                      .value_or(family.withFaces().empty() ? 0 : family.withFaces().front())];
}

void FamilyPage::showChosen() {
    const album::Member member = chosen();
    list_->setCurrent(member.id);
    chart_->showMember(member.id);
    panel_->showMember(member.id);
    open_->setIconText(member.person ? tr("Open their photos") : tr("Choose their face…"));
    open_->setEnabled(!overview().result().people.empty());
}

void FamilyPage::openChosen() {
    const album::Member member = chosen();
    if (member.person)
        Q_EMIT navigate({Screen::Person, member.person->anchor});
    else if (open_->isEnabled())
        MemberDialogs::chooseFace(context(), member, this);
}

void FamilyPage::confirmRemoval() {
    confirmLoss(
        this, tr("Remove the tree"),
        tr("Take %1 out of the library?").arg(overview().family().tree().fileName()),
        tr("Your names and answers stay, and so does the file. Importing it again brings every link back."),
        [this] {
            document().edit([](album::Album& album) {
                album.removeTree();
                return tr("The tree was removed");
            });
        });
}

}  // namespace likeness::ui::people_workspace
