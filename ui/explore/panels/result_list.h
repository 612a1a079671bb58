#pragma once

#include <QListWidget>

#include "ui/explore/model.h"

namespace likeness::ui::explore {

/// Two lines about an answer or a method.
struct ResultRow {
    /// Whose mark stands in front, where there is no picture.
    Method method = Method::Exact;
    bool pinned = false;
    QImage picture{};
    QString title{};
    QString subject{};
    QString value{};
    QString detail{};
    QString time{};
    /// How much of the way from the optimum to the bound the answer has gone.
    std::optional<double> shareOfBound{};
    QString help{};
    /// The point of P that an answer stands for.
    std::optional<std::size_t> row{};
};

/// Drops whole parts from the end of "a · b · c", as half a part says nothing. The first always stays.
QString fittingParts(QString detail, const QFontMetricsF& metrics, double width);

class ResultList : public QListWidget {
    Q_OBJECT

public:
    /// It is as high as its rows, and scrolls past `mostVisible` of them.
    ResultList(const QString& name, int mostVisible);

    void setRows(std::vector<ResultRow> rows);
    /// Takes effect with the next rows.
    void setMostVisible(int rows) { mostVisible_ = rows; }
    const std::vector<ResultRow>& rows() const { return rows_; }
    int rowHeight() const { return 2 * fontMetrics().height() + 2; }

private:
    std::vector<ResultRow> rows_;
    int mostVisible_;
};

}  // namespace likeness::ui::explore
