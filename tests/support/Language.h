#pragma once

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

namespace bindery::test {

inline const QStringList translatedLanguages{"de", "zh_CN"};

/// While it lives, Bindery speaks this language.
class InLanguage
{
public:
    explicit InLanguage(const QString& name)
    {
        if (!m_catalogue.load(":/translations/bindery_" + name))
            qFatal("There is no catalogue for %s", qPrintable(name));
        QLocale::setDefault(QLocale(name));
        QCoreApplication::installTranslator(&m_catalogue);
    }
    ~InLanguage() { QLocale::setDefault(m_earlier); }
    Q_DISABLE_COPY_MOVE(InLanguage)

private:
    QLocale m_earlier;
    QTranslator m_catalogue;
};

} // namespace bindery::test
