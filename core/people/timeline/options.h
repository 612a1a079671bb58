#pragma once

#include <cmath>

#include "core/people/values/face.h"

namespace likeness::people {

struct Knowledge;

/// Ages are compared as log(age + 2): a year shows far more in a child than in an adult.
constexpr double kAgeOffset = 2;
inline double logAge(double years) {
    return std::log(years + kAgeOffset);
}

/// Somebody is 6 until the day that they are 7.
constexpr double middleOfAge(int years) {
    return years + 0.5;
}

/// Every tuning constant of order and years. Gaps and deviations are in log age unless they say years.
struct TimelineOptions {
    TimelineOptions() = default;
    explicit TimelineOptions(const Knowledge& known);

    bool exhaustive = true;      ///< every person is worked out again whenever anything has been learned
    bool leavesNoGuess = false;  ///< looks are a poor guide, or it costs few questions to confirm every step
    int thisYear = 0;

    int mostFacesWithNoGuess = 100;
    int facesPerAnswer =
        3000;                  ///< where not exhaustive: how many are caught up on, or searched for questions
    int facesPerPerson = 10;   ///< what a person costs of that, beside their faces
    int peoplePerAnswer = 16;  ///< and among how many people's questions the next is chosen

    struct ClockTests {
        int testsEach = 2;  ///< spot checks at first, and again after each contradiction
        int mostTests = 12;
        double leastShareTested = 0.02;  ///< of the dated photos: a library has strays from a hundred phones
        int contradictionsToFail = 2;
        double shareToFail = 0.33;
        int mostDaysOfScanning = 30;            ///< a camera that was used on more days is no scanner
        Seconds tolerance = 2 * kSecondsInDay;  ///< two right clocks may disagree by this much
        double plainAgeGap = 0.9;               ///< two faces this far apart were not taken in one year
        int photosSampled = 16;                 ///< of a person, to pick a spot check from
        float leastUnlikeness = 0.7F;           ///< of two faces dated in one year, for their order to show
        double leastLag = 0.7;       ///< by which a photo of a photo looks older than those dated before it
        int neighboursCompared = 7;  ///< how many of those it is compared with
    } clocks;

    struct Appearance {
        // The error of an apparent age, until known ages say otherwise: mostly near, and otherwise far.
        double nearShare = 0.6;
        double nearNoise = 0.12;
        double farNoise = 0.38;
        double noiseWeight = 10;       ///< how many known ages those figures are worth
        double noiseOfPoorFace = 0.5;  ///< the variance grows by this share for each unit of poorness
        double personBias = 0.05;      ///< some people look older than they are in every photo
        double modelBias = -0.08;      ///< the age model makes most people a little too old
        double curveSpread = 0.1;      ///< how far that bias may differ from age to age
        int curveKnots = 6;
        double oldestAge = 100;          ///< in years
        double typicalAge = 25;          ///< in years, of a face that the age model has not seen
        double unknownAge = 0.8;         ///< the deviation of such a face
        int landmarks = 96;              ///< faces that the kernel over the embeddings is built on
        double kernelSpread = 0.1;       ///< how far an embedding may correct the age model
        double kernelSpreadAlone = 1.4;  ///< and what it may say without it
        double outlier = 2.5;            ///< in far deviations: a known age further off counts as only so far
        int mostAnswersLearned = 900;
        int mostDatesLearned = 300;
        int leastYearsApart = 2;  ///< for two dated photos to show what older looks like
    } appearance;

    struct Years {
        double typicalBirth = 1960;
        double birthSpread = 35;   ///< in years
        double dateSlack = 0.3;    ///< in years, on any stated date
        double narrowYears = 5;    ///< a date within this span is a reading, and a wider one two limits
        double perception = 0.05;  ///< how wrong a person's sense of which is older may be
        double tieGap = 0.04;      ///< between two photos whose order somebody cannot tell
        double undatedLag = 0.3;   ///< without ages: an undated photo among dated ones is mostly an old scan
        double outlier = 3;        ///< in deviations: a date further from the looks tells less of the birth
        int rounds = 4;            ///< of expectation propagation
        int anchors = 24;          ///< the dated photos by which a long timeline is placed
        int mostParts = 4;         ///< in which its most asked-about photos are reasoned about jointly
        int mostHops = 6;          ///< through how many people's group photos a year is carried
        double rangeDeviations = 1.28;  ///< each way from the best year
        int firstPhotograph = 1826;
    } years;

    struct Questions {
        double leastChanceNewest = 0.01;  ///< that a challenger is newer, for it to be asked about
        double leastChanceOrder = 0.04;   ///< that a pair is the wrong way round
        double optionalChance = 0.1;      ///< below this, stopping is reasonable
        double perOpenNewest = 0.7;       ///< questions that a photo in doubt will take
        double perOpenOrder = 1.5;
        double yearsPerUpset = 0.6;  ///< what mending the order of a pair is worth while dating
        double perOpenYear = 0.5;
        double memoryOfYear = 0.6;  ///< in years: how far off a remembered date may be
        int runnersUp = 8;    ///< in a long timeline: the photos behind the newest that are always weighed
        int mostUnsure = 12;  ///< answers of one kind in a row, after which the answerer is spared that kind
        int pairReach = 8;    ///< for years: how many places apart the two photos of a pair may be
        double leastYearsPerSecond = 0.015;    ///< of error taken away, for a question to be asked
        double optionalYearsPerSecond = 0.05;  ///< below this, stopping is reasonable
        double yearsWithoutAges = 1;  ///< what a date is taken to tell of each photo where there are no ages
        double knowsWhen = 0.4;       ///< the chance of an answer, until the answerer's own record shows it
        double knowsBirth = 0.8;
        double knowsOrder = 0.8;
        double chanceWeight = 5;  ///< how many answers those figures are worth
    } questions;
};

}  // namespace likeness::people
