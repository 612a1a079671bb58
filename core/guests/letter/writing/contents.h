#pragma once

#include <QImage>

#include "core/guests/letter/writing/letter.h"

// What the web page and the PDF both show.
namespace likeness::letter {

/// One numbered question. At least one of its pictures is there.
struct Item {
    int number = 0;
    bool asksName = false;  ///< otherwise it asks for the photo's date
    QImage face = {};
    QImage photo = {};
};

struct Wording {
    languages::Language language;
    QString title;
    QString fromAndTo;
    QString greeting;  ///< empty where the message has its own, as is the signature
    QString message;   ///< it may have several lines
    QString signature;
    QString sender;
    QString howTitle;
    QString count;
    QStringList examples;
    QString encouragement;
    QString who;
    QString when;
    QString story;
    QString thanks;
    QString reference;  ///< the letter's code and day
};

Wording wordingOf(const Letter& letter, const Cover& cover);

}  // namespace likeness::letter
