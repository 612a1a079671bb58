#pragma once

#include "core/crowd/trials.h"
#include "core/learn/scene.h"

namespace likeness::lessons {

/// Many simulated runs around a scene's settings: the data of the experiment view. A chart at the scene's own
/// n uses its hotels or rows, if it has them; every other trial generates new items.
class Study {
public:
    enum class Measure { QuestionsPerItem, Success };

    struct Point {
        double x;
        crowd::Experiment experiment;
        /// What the analysis promises, in the chart's measure.
        double theory;
        /// How many trials advance() adds, so that cheap points need not wait for costly ones.
        int batch;
        crowd::TrialSummary summary{};
    };
    struct Curve {
        QString name;
        /// Empty where the theory says nothing, or nothing new.
        QString theoryName;
        std::vector<Point> points{};
    };
    struct Chart {
        QString title;
        QString xLabel;
        Measure measure;
        std::vector<Curve> curves{};

        int trialsWanted() const { return measure == Measure::Success ? 1000 : 40; }
        crowd::Estimate estimate(const Point& point) const;
    };

    /// Leaves out points that are invalid or would ask over 4 million questions a trial. Throws for a bad
    /// scene.
    explicit Study(Scene scene);

    /// Adds a batch of trials to each unfinished point.
    void advance(const std::stop_token& stop = {});

    /// The lesson's main claim comes first.
    const std::vector<Chart>& charts() const { return charts_; }
    const QString& title() const { return title_; }
    /// The settings that hold wherever a chart does not vary them.
    const QString& setting() const { return setting_; }
    int trialsDone() const { return trialsDone_; }
    int trialsWanted() const { return trialsWanted_; }
    bool finished() const { return trialsDone() == trialsWanted(); }

    QByteArray csv() const;

private:
    std::vector<Chart> charts_;
    QString title_;
    QString setting_;
    int trialsDone_ = 0;
    int trialsWanted_ = 0;
};

}  // namespace likeness::lessons
