#pragma once

#include "core/learn/recording.h"

/// The words for rules, settings and questions. A dagger marks what goes beyond the published algorithms.
namespace likeness::lessons {

/// "ask once", "lead by 3" or "best of 5".
QString describe(const crowd::VoteRule& rule);

/// "20% errors" or "linear errors".
QString describe(const crowd::ErrorModel& model);

/// "Ada, Ben, Cleo".
QString namesOf(const crowd::Items& list, const ItemSet& items);

/// "Algorithm 2", or a name for one of ours.
QString algorithmName(const crowd::Settings& settings);

/// The settings in one line, for those who see a slide without its controls.
QString describeSettings(const Scene& scene, const ItemSet& items, bool truthShown);

/// The question, as it is put to the class.
QString wordingOf(const crowd::Question& question, const ItemSet& items);

/// What stands under the title: the scene's note, or the lesson's point as far as this run's plan bears it
/// out.
QString summaryOf(const Recording& recording);

}  // namespace likeness::lessons
