#include "tests/model/Inspecting.h"

namespace bindery::test {

class ConflictCopyTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aCopyIsToldByItsName_data()
    {
        QTest::addColumn<bool>("besideOriginal");
        QTest::addColumn<bool>("alone");
        for (const auto* name :
             {"é.sync-conflict-20260101-120000-ABCDEFG.md", "é (conflicted copy 2026-01-01 120000).md",
              "é (Kim's conflicted copy 2026-01-01).md", "é (Kim's conflicted copy 2026-01-01 (1)).md",
              "é (Conflicted copy Laptop 202601011200).md", "é (Kims in Konflikt stehende Kopie 2026-01-01).md",
              "é_conflict-20260101-120000.md", "é (SFConflict kim@example.org 2026-01-01-12-00-00).md",
              "é.md (SFConflict 2026-01-01-12-00-00)", "é_Kim-PC_Jan-03-0901-2026_Conflict.md",
              "é (# Edit conflict 2026-01-01 abc123 #).md"})
            QTest::newRow(name) << true << true;
        for (const auto* name :
             {"é (conflicted).md", "é (Case Conflict).md", "é.Conflict.md", "é.md.conflict1", "é-DESKTOP-AB12CD3.md"})
            QTest::newRow(name) << true << false;
        for (const auto* name : {"é 2.md", "é (1).md", "é (copy).md", "é conflict.md", "é-conflict-2026.md",
                                 "é (conflict notes 2026-01-01).md", "é.conflict.md", "é-DESKTOP-setup.md",
                                 "How sync-conflict files work.md", "é (conflicted copy explained).md",
                                 "é.sync-conflict-20260101-120000-ABCDEFG.png"})
            QTest::newRow(name) << false << false;
    }
    void aCopyIsToldByItsName()
    {
        const Sandbox sandbox;
        const auto path = "sub/" + std::string(QTest::currentDataTag());
        const auto isReported = [&] {
            const auto found = findingsOf(inspect({"markdown", sandbox.path(), ""}), "wiki.page.sync-conflict");
            return found.size() == 1 && found[0].path == path && found[0].message.contains("“sub/é.md”");
        };
        sandbox.write(path, "Two.\n");
        QTEST(isReported(), "alone");
        sandbox.write("sub/é.md", "One.\n");
        QTEST(isReported(), "besideOriginal");
        QTEST(!problemsOf(inspect({"markdown", sandbox.path(), ""})).isEmpty(), "besideOriginal");
    }
};

const Suite<ConflictCopyTest> conflictCopySuite;

} // namespace bindery::test

#include "ConflictCopyTest.moc"
