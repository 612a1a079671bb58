#pragma once

#include <array>

namespace likeness::people {

/// The engine's constants that hold for any describer; DescriberProfile has the rest. Errors and gains are in
/// faces of BCubed precision or recall, and odds are logarithmic. A pair of values is the two ends of a ramp.
struct Tuning {
    // Scales that the whole engine shares
    float negligibleChance = 0.02F;
    float sureOdds = 2;         ///< from which something looks sure
    float mostOddsByLooks = 4;  ///< against an answer: odd looks are commoner than the logistic tails say
    float certainOdds = 8;      ///< beyond which nothing is looked into
    int patience = 12;          ///< fruitless questions in a row, after which there are no more of that sort
    int rememberedAnswers = 600;

    // Work
    int facesAtOnce = 2500;    ///< that can be gone through whole between two questions
    int facesPerAnswer = 400;  ///< that are looked at again after an answer in a larger library
    int comparedGroups = 128;  ///< every group is compared with this many of the largest
    int rivalsWeighed = 5;

    float sharpFrom = -1.3F;  ///< see Face::sharpness
    float poornessOfSoft = 0.7F;
    float softestTeacher = 0.6F;  ///< softer faces teach the metric nothing

    // The learned metric
    int surveyedFaces = 1536;  ///< the sample that it is measured on
    int facesPerPerson = 20;   ///< beyond which a person counts no more, or their looks are whitened away
    float priorFaces = 64;     ///< the weight of the library's own variation against one person's
    float shrinkage = 0.35F;   ///< of each covariance, towards a sphere
    float clearFaceWeight = 0.05F;  ///< against a crowded face, for which the metric matters most
    float nearestFraction = 0.25F;  ///< φ: the share of a person's faces that another face is compared with
    int mostNearest = 4;

    // Answerers
    std::array<float, 6> slipRates{0.002F, 0.005F, 0.01F, 0.02F, 0.05F, 0.1F};  ///< equally likely at first
    float mostSureChance = 0.92F;  ///< that a careful answer agrees with what looked sure
    float changeOfHands = 6;       ///< the odds against a careful guest turning careless, or back
    float errorByLooks = 0.28F;    ///< of a yes or no about a face that they do not know
    float unsureByLooks = 0.6F;    ///< how often they say "not sure" of such a face
    float unknownBelow = 0.15F;    ///< the chance of recognition under which a face is no longer shown
    std::array<float, 2> infancyFades{2, 10};  ///< the apparent ages over which a face becomes easy to know
    /// The odds of knowing a face: a constant, infancy, poorness, and having no look-alike.
    std::array<float, 4> recognitionPrior{3, -2.5F, -0.3F, 0};
    std::array<float, 4> recognitionDeviation{1, 1.5F, 0.5F, 0.8F};
    /// The odds of caring about one: a constant, log relative size, distance from the centre, poorness, and
    /// having no look-alike.
    std::array<float, 5> interestPrior{4, 2, -4, -1.5F, 0};
    std::array<float, 5> interestDeviation{1, 2, 6, 1.5F, 1.5F};

    // Who is who
    float tagWeight = 1.5F;        ///< less than an answer's, so that the user's word beats another program's
    float backgroundSize = 0.6F;   ///< against the photo's largest face, under which somebody is not posing
    float mirrorCloseness = 0.3F;  ///< from which two faces of one photo may be one person
    float proofDeviations = 1.3F;  ///< below their learned value, odds are 90% sure to be reached
    float margin = 1;              ///< by which another group must be likelier before a face moves there

    // Circumstances
    /// That a name beside a photo is that of its one face, of which nothing else is known.
    float writtenOdds = 12;
    float folderOdds = 2;           ///< the same for a folder's name, which is shared by photos of others
    float leftOutOfWriting = 0.5F;  ///< that somebody is not written down where others are
    /// Of somebody who is only in the tree, against a namesake with photos.
    float unphotographedWeight = 0.2F;
    float strayFaces = 0.1F;         ///< that a guessed face is not its group's person
    float leastChanceOfName = 0.5F;  ///< from which a guessed name is shown
    float eraWeight = 1;
    float companyWeight = 0.7F;
    float priorCompanions = 12;  ///< a person is taken to have been seen with so many people at random
    int propagationRounds = 5;
    int firstPasses = 4;  ///< over all groups, before the first question

    // Years. Deviations are in log age.
    double ageDeviation = 0.19;    ///< the scale of the age model's error, until known ages say otherwise
    double perception = 0.06;      ///< how wrong a person's sense of which is older may be
    double tailDegrees = 4;        ///< of the Student's t distribution that every error has
    double guessIsRight = 0.97;    ///< that a guessed face is its group's person; a third of it for a baby
    double guessSpread = 9;        ///< see YearEstimate::spread(); what it gains if every face is a guess
    double rangeDeviations = 1.7;  ///< each way from the best year
    double vaguestYears = 20;      ///< the deviation beyond which an estimate says nothing

    // Questions
    float leastGain = 0.0011F;     ///< for a pair, times the root of the library's faces (400 to 10,000)
    float leastGainOfAll = 0.02F;  ///< in a second, once a sitting about everything would otherwise grow long
    float mostChanceWrong = 0.7F;
    float harmOfSlip = 0.3F;         ///< the share of it that later checks do not undo
    float checkDiscount = 0.6F;      ///< one answer against another settles nothing by itself
    float farReachingStake = 5;      ///< a join of this many faces gets a second opinion
    int seldomSeen = 3;              ///< an unnamed group of no more faces may be a stranger
    float strangerDiscount = 0.2F;   ///< for unnamed people, once anybody has a name
    float nameGain = 0.15F;          ///< for each face that gets a name
    float guessedNameShare = 0.5F;   ///< of that, where the name is surely guessed
    float worthNamingFrom = 0.15F;   ///< the chance of a wrong guess, under which a tick will do
    float loneGain = 0.4F;           ///< for naming a small group, which may be anybody's missing photo
    float confirmationGain = 0.02F;  ///< for a named person's guessed face that becomes fit to export
    float yearGain = 0.07F;          ///< for each year off the deviation of a photo's year
    float orderGain = 0.08F;         ///< for a pair that is put the right way round
    float chosenGoalFactor = 7;      ///< on those two, in a sitting that is about time alone
    float easyFrom = 0.85F;          ///< the chance of recognition of a face that is shown only for that
    float widestAgeGap = 1;          ///< in log age: further apart, two faces are plainly years apart
    float optionalBelow = 0.004F;    ///< the share of faces corrected in a minute at which to offer a stop
};

inline constexpr Tuning kTuning;

}  // namespace likeness::people
