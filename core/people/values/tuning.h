#pragma once

#include <array>

namespace likeness::people {

/// The constants of who-is-who that hold for any describer; DescriberProfile has the rest. Errors and gains
/// are in faces of BCubed precision or recall, and odds are logarithmic.
struct Tuning {
    // The learned metric
    int surveyedFaces = 1536;       ///< the sample that it is measured on
    int facesPerPerson = 24;        ///< that teach it how one person varies
    float priorFaces = 64;          ///< the weight of the library's own variation against those
    float libraryShrinkage = 0.4F;  ///< of the library's covariance, towards a sphere
    float personShrinkage = 0.3F;   ///< the same for one person's
    float clearFaceWeight = 0.05F;  ///< against a crowded face, for which the metric matters most
    float mostFacesEach = 16;  ///< beyond which a person counts no more, or their looks are whitened away
    float ageRidge = 5;        ///< in faces: holds back the fit of looks to age
    float nearestFraction = 0.25F;  ///< φ: the share of a person's faces that another face is compared with
    int mostNearest = 4;

    // Answerers
    std::array<float, 6> slipRates{0.002F, 0.005F, 0.01F, 0.02F, 0.05F, 0.1F};  ///< equally likely at first
    float carelessOdds = -2;        ///< that a guest answers at random; the owner is always believed
    float testedBelow = -5;         ///< those odds at which a guest has been tested enough
    float suspiciousSlips = 0.08F;  ///< the rate from which a guest is tested further
    float retestedBelow = -14;      ///< down to these odds
    float mostSureChance = 0.92F;   ///< that a careful answer agrees with a forecast
    int mostTests = 12;             ///< comparisons after which a guest who is believed is tested no more
    float surelyCareless = 20;      ///< the odds at which one who is not gets no further chance
    int mostUnsureTests = 60;       ///< or the count of their "not sure"
    float errorByLooks = 0.28F;     ///< of a yes or no about a face that they do not know
    float unsureByLooks = 0.6F;     ///< how often they say "not sure" of such a face
    float unknownBelow = 0.15F;     ///< the chance of recognition under which a face is no longer shown
    float childUpTo = 10;           ///< the apparent age from which a face is as easy to know as an adult's
    float infantUpTo = 2;
    /// The odds of knowing a face: a constant, infancy, poorness, and having no look-alike.
    std::array<float, 4> recognitionPrior{3, -2.5F, -0.3F, 0};
    std::array<float, 4> recognitionDeviation{1, 1.5F, 0.5F, 0.8F};
    /// The odds of caring about one: a constant, log relative size, distance from the centre, poorness, and
    /// having no look-alike.
    std::array<float, 5> interestPrior{4, 2, -4, -1.5F, 0};
    std::array<float, 5> interestDeviation{1, 2, 6, 1.5F, 1.5F};

    // Evidence
    float tagWeight = 1.5F;  ///< less than an answer's, so that the user's word beats another program's
    float firstNamingBonus = 1.5F;  ///< so that one slip does not take a name from its person
    float outsideLifeOdds = -5;     ///< that a photo dated outside a life is of that person: dates err too
    float namesakeOdds = 2;         ///< that two groups of one name are one person
    float mostOddsByLooks = 4;      ///< against an answer: odd looks are commoner than the logistic tails say
    int rememberedAnswers = 600;
    float forgetting = 0.996F;      ///< for each later answer, since the metric moves on
    float answersOfEachSort = 6;    ///< yeses, and noes, before answers teach in full
    float suspiciousRun = 5;        ///< the surprise, in nats, of a run of equal answers that teaches nothing
    float leastChanceInRun = 0.4F;  ///< so that only a long run can be that surprising
    float sureOdds = 2;             ///< from which a join by resemblance looks sure
    float fewFaces = 30;            ///< a metric measured on this many is half believed

    // Grouping
    int exhaustiveUpTo = 2500;  ///< faces that can be gone through whole between two questions
    int rivalsWeighed = 5;
    float neighbourBonus = 0.1F;    ///< in cosine, for a group that holds a face's nearest neighbour
    float facesPerWrongGuess = 25;  ///< so one shared photo does not part groups of this size
    float mirrorCloseness = 0.3F;   ///< from which two faces of one photo may be one person
    float beyondDoubt = 12;         ///< odds at which a group's seam is not worth a search for rivals
    float margin = 1;               ///< by which another group must be likelier before a face moves there
    float surelyOne = 8;            ///< odds at which joins need not wait for their turn
    int mostAnswersPerSweep = 20;
    int answerersPerSweep = 5;  ///< more than this answer so quickly that sweeps are spaced further

    // Questions
    float leastGain = 0.0011F;  ///< for a pair, times the root of the library's faces (400 to 10,000)
    float mostChanceWrong = 0.7F;
    float harmOfSlip = 0.3F;         ///< the share of it that later checks do not undo
    int searchesRemembered = 200;    ///< in a hurry: for how long a lead is taken to stay as it was found
    float checkDiscount = 0.6F;      ///< one answer against another settles nothing by itself
    float farReachingStake = 5;      ///< a join of this many faces gets a second opinion
    int seldomSeen = 3;              ///< an unnamed group of no more faces may be a stranger
    float strangerDiscount = 0.2F;   ///< for small unnamed groups, once anybody has a name
    float nameGain = 0.15F;          ///< for each face that gets a name
    float loneGain = 0.4F;           ///< for naming a small group, which may be anybody's missing photo
    float confirmationGain = 0.02F;  ///< for a named person's guessed face that becomes fit to export
    float easyFrom = 0.85F;          ///< the chance of recognition of a face that is shown only for that
    float meritOfAgeGap = 0.3F;  ///< taken off a pair, in cosine, for each unit of log age between its faces
    float widestAgeGap = 1;      ///< in log age, of a pair that could go on a sheet instead
    float whoBonus = 1.3F;       ///< a name also tells where a misplaced face belongs
    double confirmedShare = 0.85;  ///< of a named person's guessed faces that will come onto sheets
    double sheetSaving = 0.4;      ///< the time that sheets take against pairs alone
    float optionalBelow = 0.004F;  ///< the share of faces corrected in a minute at which to offer a stop
    float leastLookAlike = 0.01F;  ///< the chance under which "find more" ends
};

inline constexpr Tuning kTuning;

}  // namespace likeness::people
