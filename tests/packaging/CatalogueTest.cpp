#include "tests/packaging/Program.h"
#include "tests/support/Suite.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace bindery::test {
namespace {

struct Message {
    QString source;
    QStringList forms;
    bool isPlural = false;
    bool isFinished = true;
};

QList<Message> messagesIn(const QString& path)
{
    QFile file(path);
    QList<Message> messages;
    if (!file.open(QIODevice::ReadOnly))
        return messages;
    for (QXmlStreamReader xml(&file); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"message")
            messages.append(Message{.isPlural = xml.attributes().hasAttribute("numerus")});
        else if (xml.name() == u"source")
            messages.last().source = xml.readElementText();
        else if (xml.name() == u"translation")
            messages.last().isFinished = !xml.attributes().hasAttribute("type");
        if (xml.name() == u"numerusform" || (xml.name() == u"translation" && !messages.last().isPlural))
            messages.last().forms << xml.readElementText();
    }
    return messages;
}

/// What a translation must keep: placeholders, flags, file patterns and its one mnemonic.
QStringList fixedPartsOf(const QString& text)
{
    static const QRegularExpression part(R"(%L?[\dn]|--[a-z][a-z-]*[a-z]|\*\.\w+|&(?=\w))",
                                         QRegularExpression::UseUnicodePropertiesOption);
    QStringList parts;
    for (const auto& match : part.globalMatch(text))
        parts << match.captured();
    parts.sort();
    parts.removeDuplicates();
    return parts;
}

/// "" for a sound translation.
QString faultOf(const Message& message, qsizetype pluralForms)
{
    if (!message.isFinished || message.forms.contains(QString()))
        return "untranslated";
    if (message.forms.size() != (message.isPlural ? pluralForms : 1))
        return "wrong number of forms";
    for (const auto& form : message.forms) {
        // A singular may say “the” or “one” in place of its number.
        const bool isSingular = message.forms.size() > 1 && &form == &message.forms.first();
        const auto* number = message.source.contains("%Ln") ? " %Ln" : " %n";
        if (fixedPartsOf(isSingular ? form + number : form) != fixedPartsOf(message.source))
            return "placeholder mismatch";
        if (message.isPlural && form.contains("(s)"))
            return "plural left open";
    }
    return {};
}

} // namespace

class CatalogueTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        for (const auto& file : QDir(BINDERY_SOURCE_DIR "/translations").entryInfoList({"*.ts"}))
            QVERIFY(QFile::copy(file.filePath(), m_updated.filePath(file.fileName())));
        const Program update({BINDERY_SOURCE_DIR "/translations/update", m_updated.path()},
                             {"LUPDATE=" BINDERY_LUPDATE});
        QVERIFY2(update.status == 0, qPrintable(update.everything));
    }

    void theCheckKnowsABadTranslation()
    {
        QCOMPARE(faultOf({"%1 of %2", {"%2: %1"}}, 2), "");
        QCOMPARE(faultOf({"%n page(s)", {"%n Seite", "%n Seiten"}, true}, 2), "");
        QCOMPARE(faultOf({"%n page(s)", {"Die Seite", "%n Seiten"}, true}, 2), "");
        QCOMPARE(faultOf({"%n page(s)", {"%n Seite", "Die Seiten"}, true}, 2), "placeholder mismatch");
        QCOMPARE(faultOf({"Open", {""}}, 2), "untranslated");
        QCOMPARE(faultOf({"Open", {"Öffnen"}, false, false}, 2), "untranslated");
        QCOMPARE(faultOf({"%1 of %2", {"%1 von %1"}}, 2), "placeholder mismatch");
        QCOMPARE(faultOf({"Add --apply", {"Mit --anwenden"}}, 2), "placeholder mismatch");
        QCOMPARE(faultOf({"&Open", {"Öffnen"}}, 2), "placeholder mismatch");
        QCOMPARE(faultOf({"%n page(s)", {"%n Seiten"}, true}, 2), "wrong number of forms");
    }

    void everyStringOfTheSourceIsTranslated_data()
    {
        QTest::addColumn<int>("pluralForms");
        QTest::newRow("bindery_de.ts") << 2;
        QTest::newRow("bindery_en.ts") << 2;
        QTest::newRow("bindery_zh_CN.ts") << 1;
    }

    void everyStringOfTheSourceIsTranslated()
    {
        QFETCH(const int, pluralForms);
        const QString name = QTest::currentDataTag();
        const auto messages = messagesIn(m_updated.filePath(name));
        QVERIFY(messages.size() > 100);
        QStringList faults;
        for (const auto& message : messages) {
            if (const auto fault = faultOf(message, pluralForms); !fault.isEmpty())
                faults << fault + ": " + message.source;
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
        // More in the committed one are leftovers, which translations/update removes.
        QCOMPARE(messagesIn(BINDERY_SOURCE_DIR "/translations/" + name).size(), messages.size());
    }

private:
    QTemporaryDir m_updated;
};

const Suite<CatalogueTest> catalogueSuite;

} // namespace bindery::test

#include "CatalogueTest.moc"
