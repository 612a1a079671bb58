// The family tree with faces, in as many charts as it takes to keep the names readable.
#include <QPainter>

#include <algorithm>
#include <deque>

#include "core/album/exports/book/book.h"
#include "core/album/exports/wording.h"
#include "core/album/session/family_chart.h"
#include "core/album/session/family_circles.h"

namespace likeness::exports::book {
namespace {

using album::FamilyChart;
using album::MemberId;
using album::MemberIds;

constexpr FamilyChart::Spacing kChartSpacing{{62, 98}, 5, 26};
constexpr double kChartFace = 50, kLeastChartScale = 0.8, kMostChartScale = 1.7;

class TreePages {
public:
    explicit TreePages(Book& book) : book_(book), family_(*book.job.album.family) {
        MemberIds wanted;
        for (const Life& life : book.account.lives) {
            const std::optional<MemberId> member = family_.find(*life.person);
            if (!member || !lives_.try_emplace(*member, &life).second) continue;
            wanted.push_back(*member);
        }
        // The tree has everybody whom a person's page names.
        std::set<MemberId> known(wanted.begin(), wanted.end());
        for (const auto& [member, life] : lives_)
            for (const MemberIds& relatives :
                 {family_.parentsOf(member), family_.partnersOf(member), family_.childrenOf(member)})
                std::ranges::copy_if(relatives, std::back_inserter(wanted),
                                     [&](MemberId each) { return known.insert(each).second; });
        order_ = album::linkingUp(family_, wanted);
        waiting_ = {order_.begin(), order_.end()};
        members_ = waiting_;
    }

    void add() {
        if (order_.empty()) return;
        const Claim title{book_.account.language.translate("Album", "The family tree")};
        book_.beginChapter(title);
        book_.putHeading(title, {});
        room_ = {book_.area.width(), book_.roomLeft()};
        std::vector<FamilyChart> charts;
        double scale = kMostChartScale;
        for (const MemberId member : order_) {
            if (!waiting_.contains(member)) continue;
            charts.push_back(chartAround(member));
            scale = std::min(scale, scaleOf(charts.back()));
        }
        constexpr double kBetweenCharts = 26;
        for (const FamilyChart& chart : charts) {
            if (chart.size.height() * scale > book_.roomLeft() + 1) book_.addPage();
            if (charts.size() == 1) book_.y += (book_.roomLeft() - chart.size.height() * scale) / 4;
            put(chart, scale);
            book_.y += chart.size.height() * scale + kBetweenCharts;
        }
    }

private:
    double scaleOf(const FamilyChart& chart) const {
        return std::min(room_.width() / chart.size.width(), room_.height() / chart.size.height());
    }

    /// Takes in relatives, nearest first, while they fit. Somebody who is in an earlier chart comes again
    /// only to show where this one hangs.
    FamilyChart chartAround(MemberId first) {
        MemberIds shown;
        std::deque<MemberId> open{first};
        std::set<MemberId> tried{first};
        for (; !open.empty(); open.pop_front()) {
            const MemberId member = open.front();
            shown.push_back(member);
            if (shown.size() > 1 &&
                scaleOf(FamilyChart::of(family_, shown, kChartSpacing)) < kLeastChartScale) {
                shown.pop_back();
                continue;
            }
            const bool isNew = waiting_.erase(member) > 0;
            const auto isToTry = [&](MemberId each, bool again) {
                return members_.contains(each) && (again || waiting_.contains(each)) &&
                       tried.insert(each).second;
            };
            for (const MemberId partner : family_.partnersOf(member))
                if (isToTry(partner, isNew)) open.insert(open.begin() + 1, partner);
            for (const MemberId parent : family_.parentsOf(member))
                if (isToTry(parent, isNew)) open.push_back(parent);
            for (const MemberId child : family_.childrenOf(member))
                if (isToTry(child, isNew && member == first)) open.push_back(child);
        }
        return FamilyChart::of(family_, shown, kChartSpacing);
    }

    void put(const FamilyChart& chart, double scale) {
        const QTransform onPage =
            QTransform::fromTranslate(book_.area.center().x() - chart.size.width() * scale / 2, book_.y)
                .scale(scale, scale);
        book_.put([lines = chart.lines, onPage](QPainter& painter) {
            painter.setPen(QPen(QColor(kAccent), 0.7));
            for (const QLineF& line : lines) painter.drawLine(onPage.map(line));
        });
        for (const FamilyChart::Box& box : chart.boxes)
            put(family_[box.member], onPage.mapRect(box.area), scale);
    }

    void put(const album::Member& member, const QRectF& box, double scale) {
        const double side = kChartFace * scale, padding = 2 * scale;
        const QRectF face(box.center().x() - side / 2, box.top() + 2.5 * padding, side, side);
        const auto life = lives_.find(member.id);
        book_.put([=, hasFace = life != lives_.end()](QPainter& painter) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(QColor(kPanel));
            painter.drawRoundedRect(box, 2 * padding, 2 * padding);
            painter.setBrush(Qt::white);
            if (!hasFace) painter.drawEllipse(face);
        });
        Claim name{member.name};
        if (life != lives_.end()) {
            const Sitting& cover = life->second->cover;
            book_.putPortrait(cover, face, Book::Frame::Round);
            if (cover.sitter->name.guessed)
                name = {book_.account.language.translate("Album", "probably %1").arg(member.name), true};
        } else {
            const Text initial({{initialOf(member.name), {22 * scale, kRule}}}, side, Qt::AlignHCenter);
            book_.putText(initial, {face.left(), face.center().y() - initial.height() / 2});
        }
        const double width = box.width() - 2 * padding, left = box.left() + padding;
        const double end = book_.putText(
            Text::fitted({runOf(name, {8.6 * scale})}, width, name.guessed ? 3 : 2, Qt::AlignHCenter),
            {left, face.bottom() + padding});
        const Text years = Text::fitted(
            {{lifeYears(member.born, member.died, book_.account.language), {7.6 * scale, kSoftInk}}}, width,
            1, Qt::AlignHCenter);
        if (end + years.height() <= box.bottom()) book_.putText(years, {left, end});
    }

    static QString initialOf(const QString& name) {
        return name.left(!name.isEmpty() && name[0].isHighSurrogate() ? 2 : 1);
    }

    Book& book_;
    const album::Family& family_;
    std::map<MemberId, const Life*> lives_;
    MemberIds order_;
    std::set<MemberId> members_;
    std::set<MemberId> waiting_;  ///< in no chart yet
    QSizeF room_;
};

}  // namespace

void addTree(Book& book) {
    TreePages(book).add();
}

}  // namespace likeness::exports::book
