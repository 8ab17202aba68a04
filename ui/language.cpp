#include "ui/language.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace arcade {

QList<Language> languageChoices()
{
    return {{{}, QCoreApplication::translate("arcade::Language", "System language")},
            {u"en"_s, u"English"_s},
            {u"de"_s, u"Deutsch"_s},
            {u"ru"_s, u"Русский"_s}};
}

QStringList shippedLanguageCodes()
{
    QStringList codes;
    for (const Language &language : languageChoices().mid(1))
        codes.append(language.code);
    return codes;
}

} // namespace arcade
