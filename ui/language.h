#pragma once

#include <QList>
#include <QString>

namespace arcade {

struct Language
{
    /// Two letters, or empty for following the system.
    QString code;
    /// In that language, so that its speakers find it whichever one is shown.
    QString name;
};

/// Following the system, then each language that is shipped.
QList<Language> languageChoices();
QStringList shippedLanguageCodes();

} // namespace arcade
