<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>bindery</name>
    <message numerus="yes">
        <source>There are %n more problem(s).</source>
        <translation>
            <numerusform>There is %n more problem.</numerusform>
            <numerusform>There are %n more problems.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) do not parse</source>
        <translation>
            <numerusform>%n page does not parse</numerusform>
            <numerusform>%n pages do not parse</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) could not be checked</source>
        <translation>
            <numerusform>%n page could not be checked</numerusform>
            <numerusform>%n pages could not be checked</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) have frontmatter that is not read</source>
        <translation>
            <numerusform>%n page has frontmatter that is not read</numerusform>
            <numerusform>%n pages have frontmatter that is not read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) have no type</source>
        <translation>
            <numerusform>%n page has no type</numerusform>
            <numerusform>%n pages have no type</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) hold conflict markers</source>
        <translation>
            <numerusform>%n page holds conflict markers</numerusform>
            <numerusform>%n pages hold conflict markers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) have a second frontmatter block</source>
        <translation>
            <numerusform>%n page has a second frontmatter block</numerusform>
            <numerusform>%n pages have a second frontmatter block</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file name(s) are not UTF-8</source>
        <translation>
            <numerusform>%n file name is not UTF-8</numerusform>
            <numerusform>%n file names are not UTF-8</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n field(s) are unusual, though readable</source>
        <translation>
            <numerusform>%n field is unusual, though readable</numerusform>
            <numerusform>%n fields are unusual, though readable</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n date(s) lack a time and offset</source>
        <translation>
            <numerusform>%n date lacks a time and offset</numerusform>
            <numerusform>%n dates lack a time and offset</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) share an id with another</source>
        <translation>
            <numerusform>%n page shares an id with another</numerusform>
            <numerusform>%n pages share an id with another</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) have an id that is not their path</source>
        <translation>
            <numerusform>%n page has an id that is not its path</numerusform>
            <numerusform>%n pages have an id that is not their path</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>pk 1.8 cannot read %n page(s)</source>
        <translation>
            <numerusform>pk 1.8 cannot read %n page</numerusform>
            <numerusform>pk 1.8 cannot read %n pages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) have no description</source>
        <translation>
            <numerusform>%n page has no description</numerusform>
            <numerusform>%n pages have no description</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No page links to %n page(s)</source>
        <translation>
            <numerusform>No page links to %n page</numerusform>
            <numerusform>No page links to %n pages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) lead nowhere</source>
        <translation>
            <numerusform>%n link leads nowhere</numerusform>
            <numerusform>%n links lead nowhere</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) or folder(s) could not be read</source>
        <translation>
            <numerusform>%n file or folder could not be read</numerusform>
            <numerusform>%n files or folders could not be read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n symbolic link(s) were not followed</source>
        <translation>
            <numerusform>%n symbolic link was not followed</numerusform>
            <numerusform>%n symbolic links were not followed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n scan(s) stopped early</source>
        <translation>
            <numerusform>%n scan stopped early</numerusform>
            <numerusform>%n scans stopped early</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index file(s) are missing, empty or cut</source>
        <translation>
            <numerusform>%n index file is missing, empty or cut</numerusform>
            <numerusform>%n index files are missing, empty or cut</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The index leaves out %n page(s)</source>
        <translation>
            <numerusform>The index leaves out %n page</numerusform>
            <numerusform>The index leaves out %n pages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The index lists %n page(s) that do not exist</source>
        <translation>
            <numerusform>The index lists %n page that does not exist</numerusform>
            <numerusform>The index lists %n pages that do not exist</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The index has %n repeated line(s)</source>
        <translation>
            <numerusform>The index has %n repeated line</numerusform>
            <numerusform>The index has %n repeated lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The index has %n outdated line(s)</source>
        <translation>
            <numerusform>The index has %n outdated line</numerusform>
            <numerusform>The index has %n outdated lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The index has %n line(s) that pk did not write</source>
        <translation>
            <numerusform>The index has %n line that pk did not write</numerusform>
            <numerusform>The index has %n lines that pk did not write</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The log has %n damaged line(s)</source>
        <translation>
            <numerusform>The log has %n damaged line</numerusform>
            <numerusform>The log has %n damaged lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n temporary file(s) were left behind</source>
        <translation>
            <numerusform>%n temporary file was left behind</numerusform>
            <numerusform>%n temporary files were left behind</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lock file(s) cannot be used</source>
        <translation>
            <numerusform>%n lock file cannot be used</numerusform>
            <numerusform>%n lock files cannot be used</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n prompt snapshot(s) cannot be loaded</source>
        <translation>
            <numerusform>%n prompt snapshot cannot be loaded</numerusform>
            <numerusform>%n prompt snapshots cannot be loaded</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n snapshot file(s) are damaged</source>
        <translation>
            <numerusform>%n snapshot file is damaged</numerusform>
            <numerusform>%n snapshot files are damaged</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Agents do not see the current state of %n page(s)</source>
        <translation>
            <numerusform>Agents do not see the current state of %n page</numerusform>
            <numerusform>Agents do not see the current state of %n pages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n old snapshot(s) are no longer used</source>
        <translation>
            <numerusform>%n old snapshot is no longer used</numerusform>
            <numerusform>%n old snapshots are no longer used</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Holds %n page(s) that the wiki lacks or cannot read</source>
        <translation>
            <numerusform>Holds %n page that the wiki lacks or cannot read</numerusform>
            <numerusform>Holds %n pages that the wiki lacks or cannot read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The live snapshot lacks %n page(s), and agents read nothing else.</source>
        <translation>
            <numerusform>The live snapshot lacks %n page, and agents read nothing else.</numerusform>
            <numerusform>The live snapshot lacks %n pages, and agents read nothing else.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The live snapshot has an older text of %n page(s), and agents read nothing else.</source>
        <translation>
            <numerusform>The live snapshot has an older text of %n page, and agents read nothing else.</numerusform>
            <numerusform>The live snapshot has an older text of %n pages, and agents read nothing else.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The live snapshot still gives agents %n deleted page(s), such as “%1”.</source>
        <translation>
            <numerusform>The live snapshot still gives agents %n deleted page: “%1”.</numerusform>
            <numerusform>The live snapshot still gives agents %n deleted pages, such as “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) parse</source>
        <translation>
            <numerusform>%n page parses</numerusform>
            <numerusform>%n pages parse</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) fail</source>
        <translation>
            <numerusform>%n page fails</numerusform>
            <numerusform>%n pages fail</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… and %n more</source>
        <translation>
            <numerusform>… and %n more</numerusform>
            <numerusform>… and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n repair(s) were interrupted</source>
        <translation>
            <numerusform>%n repair was interrupted</numerusform>
            <numerusform>%n repairs were interrupted</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n repair(s) are running right now</source>
        <translation>
            <numerusform>%n repair is running right now</numerusform>
            <numerusform>%n repairs are running right now</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n repair record(s) cannot be read</source>
        <translation>
            <numerusform>%n repair record cannot be read</numerusform>
            <numerusform>%n repair records cannot be read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The repair would lose %n item(s), such as “%1”, and that loss was not accepted.</source>
        <translation>
            <numerusform>The repair would lose %n item: “%1”, and that loss was not accepted.</numerusform>
            <numerusform>The repair would lose %n items, such as “%1”, and that loss was not accepted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Repair %1 was put back, except for %n file(s).</source>
        <translation>
            <numerusform>Repair %1 was put back, except for %n file.</numerusform>
            <numerusform>Repair %1 was put back, except for %n files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Repair %1 was undone, and %n file(s) are as they were.</source>
        <translation>
            <numerusform>Repair %1 was undone, and %n file is as it was.</numerusform>
            <numerusform>Repair %1 was undone, and %n files are as they were.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more</source>
        <translation>
            <numerusform>%1, and %n more</numerusform>
            <numerusform>%1, and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The repair stopped and was rolled back, except for %n file(s). %1</source>
        <translation>
            <numerusform>The repair stopped and was rolled back, except for %n file. %1</numerusform>
            <numerusform>The repair stopped and was rolled back, except for %n files. %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Repaired %n file(s).</source>
        <translation>
            <numerusform>Repaired %n file.</numerusform>
            <numerusform>Repaired %n files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set aside %n file(s) (%1).</source>
        <translation>
            <numerusform>Set aside %n file (%1).</numerusform>
            <numerusform>Set aside %n files (%1).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n file(s) and freed %1.</source>
        <translation>
            <numerusform>Deleted %n file and freed %1.</numerusform>
            <numerusform>Deleted %n files and freed %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) did not succeed.</source>
        <translation>
            <numerusform>%n step did not succeed.</numerusform>
            <numerusform>%n steps did not succeed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Write “%1” as a list of %n item(s).</source>
        <translation>
            <numerusform>Write “%1” as a list of %n item.</numerusform>
            <numerusform>Write “%1” as a list of %n items.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n page(s).</source>
        <translation>
            <numerusform>Add %n page.</numerusform>
            <numerusform>Add %n pages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Update %n line(s).</source>
        <translation>
            <numerusform>Update %n line.</numerusform>
            <numerusform>Update %n lines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drop %n line(s) for pages that do not exist.</source>
        <translation>
            <numerusform>Drop %n line for a page that does not exist.</numerusform>
            <numerusform>Drop %n lines for pages that do not exist.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drop %n repeated line(s).</source>
        <translation>
            <numerusform>Drop %n repeated line.</numerusform>
            <numerusform>Drop %n repeated lines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep the lines of the %n page(s) that do not parse.</source>
        <translation>
            <numerusform>Keep the line of the %n page that does not parse.</numerusform>
            <numerusform>Keep the lines of the %n pages that do not parse.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The same goes for %n more page(s).</source>
        <translation>
            <numerusform>The same goes for %n more page.</numerusform>
            <numerusform>The same goes for %n more pages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drop %n more such line(s).</source>
        <translation>
            <numerusform>Drop %n more such line.</numerusform>
            <numerusform>Drop %n more such lines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It holds %n page(s) that the wiki lacks or cannot read, such as “%1”. Restore or fix those first.</source>
        <translation>
            <numerusform>It holds %n page that the wiki lacks or cannot read: “%1”. Restore or fix it first.</numerusform>
            <numerusform>It holds %n pages that the wiki lacks or cannot read, such as “%1”. Restore or fix those first.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Repair %n Problem(s)</source>
        <translation>
            <numerusform>&amp;Repair %n Problem</numerusform>
            <numerusform>&amp;Repair %n Problems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Change %n File(s)</source>
        <translation>
            <numerusform>&amp;Change %n File</numerusform>
            <numerusform>&amp;Change %n Files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Restore %n File(s)</source>
        <translation>
            <numerusform>Restore %n File</numerusform>
            <numerusform>Restore %n Files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Repair %n Problem(s)…</source>
        <translation>
            <numerusform>Repair %n Problem…</numerusform>
            <numerusform>Repair %n Problems…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Review %n Choice(s)…</source>
        <translation>
            <numerusform>Review %n Choice…</numerusform>
            <numerusform>Review %n Choices…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n path(s) are the same as another but for letter case</source>
        <translation>
            <numerusform>%n path is the same as another but for letter case</numerusform>
            <numerusform>%n paths are the same as another but for letter case</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index file(s) are not laid out as pk writes</source>
        <translation>
            <numerusform>%n index file is not laid out as pk writes</numerusform>
            <numerusform>%n index files are not laid out as pk writes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index file(s) are part of another bundle</source>
        <translation>
            <numerusform>%n index file is part of another bundle</numerusform>
            <numerusform>%n index files are part of another bundle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) load</source>
        <translation>
            <numerusform>%n row loads</numerusform>
            <numerusform>%n rows load</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) do not load</source>
        <translation>
            <numerusform>%n row does not load</numerusform>
            <numerusform>%n rows do not load</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index generation(s) are orphaned</source>
        <translation>
            <numerusform>%n index generation is orphaned</numerusform>
            <numerusform>%n index generations are orphaned</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n generation(s) are newer than the live index</source>
        <translation>
            <numerusform>%n generation is newer than the live index</numerusform>
            <numerusform>%n generations are newer than the live index</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index(es) have shards but no manifest</source>
        <translation>
            <numerusform>%n index has shards but no manifest</numerusform>
            <numerusform>%n indexes have shards but no manifest</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shard(s) of an orphan are not plain shards</source>
        <translation>
            <numerusform>%n shard of an orphan is not a plain shard</numerusform>
            <numerusform>%n shards of an orphan are not plain shards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unused generations still hold %n deleted memory(ies)</source>
        <translation>
            <numerusform>Unused generations still hold %n deleted memory</numerusform>
            <numerusform>Unused generations still hold %n deleted memories</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) of manifests cannot be read</source>
        <translation>
            <numerusform>%n file of manifests cannot be read</numerusform>
            <numerusform>%n files of manifests cannot be read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n manifest(s) are invalid</source>
        <translation>
            <numerusform>%n manifest is invalid</numerusform>
            <numerusform>%n manifests are invalid</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n manifest(s) come from a version that Bindery does not know</source>
        <translation>
            <numerusform>%n manifest comes from a version that Bindery does not know</numerusform>
            <numerusform>%n manifests come from a version that Bindery does not know</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index(es) have a layout that Bindery does not verify</source>
        <translation>
            <numerusform>%n index has a layout that Bindery does not verify</numerusform>
            <numerusform>%n indexes have a layout that Bindery does not verify</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index(es) are broken, and a whole copy exists</source>
        <translation>
            <numerusform>%n index is broken, and a whole copy exists</numerusform>
            <numerusform>%n indexes are broken, and a whole copy exists</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index(es) are broken, with no whole copy</source>
        <translation>
            <numerusform>%n index is broken, with no whole copy</numerusform>
            <numerusform>%n indexes are broken, with no whole copy</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index(es) could not be checked</source>
        <translation>
            <numerusform>%n index could not be checked</numerusform>
            <numerusform>%n indexes could not be checked</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n set(s) of vector buckets are incomplete</source>
        <translation>
            <numerusform>%n set of vector buckets is incomplete</numerusform>
            <numerusform>%n sets of vector buckets are incomplete</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index(es) hold vectors of several sizes</source>
        <translation>
            <numerusform>%n index holds vectors of several sizes</numerusform>
            <numerusform>%n indexes hold vectors of several sizes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n indexed document(s) have no row</source>
        <translation>
            <numerusform>%n indexed document has no row</numerusform>
            <numerusform>%n indexed documents have no row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ledger(s) cannot be understood</source>
        <translation>
            <numerusform>%n ledger cannot be understood</numerusform>
            <numerusform>%n ledgers cannot be understood</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ledger(s) list data that must not be deleted</source>
        <translation>
            <numerusform>%n ledger lists data that must not be deleted</numerusform>
            <numerusform>%n ledgers list data that must not be deleted</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ledger entry(ies) have piled up</source>
        <translation>
            <numerusform>%n ledger entry has piled up</numerusform>
            <numerusform>%n ledger entries have piled up</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n half-written file(s) were left behind</source>
        <translation>
            <numerusform>%n half-written file was left behind</numerusform>
            <numerusform>%n half-written files were left behind</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finished write(s) never took effect</source>
        <translation>
            <numerusform>%n finished write never took effect</numerusform>
            <numerusform>%n finished writes never took effect</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) are damaged</source>
        <translation>
            <numerusform>%n file is damaged</numerusform>
            <numerusform>%n files are damaged</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be checked</source>
        <translation>
            <numerusform>%n file could not be checked</numerusform>
            <numerusform>%n files could not be checked</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) claim the same scope as another</source>
        <translation>
            <numerusform>%n file claims the same scope as another</numerusform>
            <numerusform>%n files claim the same scope as another</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n scope name(s) look like a path</source>
        <translation>
            <numerusform>%n scope name looks like a path</numerusform>
            <numerusform>%n scope names look like a path</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) were not written by the engine</source>
        <translation>
            <numerusform>%n file was not written by the engine</numerusform>
            <numerusform>%n files were not written by the engine</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The engine ignores %n file(s)</source>
        <translation>
            <numerusform>The engine ignores %n file</numerusform>
            <numerusform>The engine ignores %n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) are not objects</source>
        <translation>
            <numerusform>%n row is not an object</numerusform>
            <numerusform>%n rows are not objects</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) are not in the BM25 index</source>
        <translation>
            <numerusform>%n row is not in the BM25 index</numerusform>
            <numerusform>%n rows are not in the BM25 index</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) have no vector</source>
        <translation>
            <numerusform>%n row has no vector</numerusform>
            <numerusform>%n rows have no vector</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n observation(s) belong to no listed session</source>
        <translation>
            <numerusform>%n observation belongs to no listed session</numerusform>
            <numerusform>%n observations belong to no listed session</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No manifest names generation %1 of the %2. Its %n file(s) take %3 of disk, and as much memory in the engine.</source>
        <translation>
            <numerusform>No manifest names generation %1 of the %2. Its %n file takes %3 of disk, and as much memory in the engine.</numerusform>
            <numerusform>No manifest names generation %1 of the %2. Its %n files take %3 of disk, and as much memory in the engine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 has %n generation(s) on disk and no manifest. That follows a reset, a lost manifest and some upgrades alike.</source>
        <translation>
            <numerusform>The %1 has %n generation on disk and no manifest. That follows a reset, a lost manifest and some upgrades alike.</numerusform>
            <numerusform>The %1 has %n generations on disk and no manifest. That follows a reset, a lost manifest and some upgrades alike.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Generations that are not live still hold the words or vectors of %n memory(ies) that were deleted, such as %1.</source>
        <translation>
            <numerusform>Generations that are not live still hold the words or vectors of %n memory that was deleted: %1.</numerusform>
            <numerusform>Generations that are not live still hold the words or vectors of %n memories that were deleted, such as %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The live %1 holds %n document(s) whose row is gone. That is common, and does no harm.</source>
        <translation>
            <numerusform>The live %1 holds %n document whose row is gone. That is common, and does no harm.</numerusform>
            <numerusform>The live %1 holds %n documents whose row is gone. That is common, and does no harm.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ledger “%1” lists %n generation(s) besides the live one; %2 of them have no files left. Bindery goes by the files, not by this list.</source>
        <translation>
            <numerusform>The ledger “%1” lists %n generation besides the live one (without files: %2). Bindery goes by the files, not by this list.</numerusform>
            <numerusform>The ledger “%1” lists %n generations besides the live one; %2 of them have no files left. Bindery goes by the files, not by this list.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ledger “%1” lists %n item(s) that are not shards of their own generation, such as “%2”. A build of agentmemory that follows the ledger would delete them.</source>
        <translation>
            <numerusform>The ledger “%1” lists %n item that is not a shard of its own generation: “%2”. A build of agentmemory that follows the ledger would delete it.</numerusform>
            <numerusform>The ledger “%1” lists %n items that are not shards of their own generation, such as “%2”. A build of agentmemory that follows the ledger would delete them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keyword search does not find %n row(s). agentmemory saves its index only now and then, so that is common.</source>
        <translation>
            <numerusform>Keyword search does not find %n row. agentmemory saves its index only now and then, so that is common.</numerusform>
            <numerusform>Keyword search does not find %n rows. agentmemory saves its index only now and then, so that is common.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Search by meaning does not find %n row(s). That is common after a crash or a failed embedding call.</source>
        <translation>
            <numerusform>Search by meaning does not find %n row. That is common after a crash or a failed embedding call.</numerusform>
            <numerusform>Search by meaning does not find %n rows. That is common after a crash or a failed embedding call.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The session of %n observation(s) is not listed, so a rebuild would not index them.</source>
        <translation>
            <numerusform>The session of %n observation is not listed, so a rebuild would not index it.</numerusform>
            <numerusform>The session of %n observations is not listed, so a rebuild would not index them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more shard(s) fail</source>
        <translation>
            <numerusform>%n more shard fails</numerusform>
            <numerusform>%n more shards fail</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %n shard(s) are missing.</source>
        <translation>
            <numerusform>At least %n shard is missing.</numerusform>
            <numerusform>At least %n shards are missing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Holds %n deleted memory(ies).</source>
        <translation>
            <numerusform>Holds %n deleted memory.</numerusform>
            <numerusform>Holds %n deleted memories.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It holds %n whole row(s) that the real file lacks or has in another version.</source>
        <translation>
            <numerusform>It holds %n whole row that the real file lacks or has in another version.</numerusform>
            <numerusform>It holds %n whole rows that the real file lacks or has in another version.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Export %n whole row(s) of “%1”</source>
        <translation>
            <numerusform>Export %n whole row of “%1”</numerusform>
            <numerusform>Export %n whole rows of “%1”</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, with %n document(s)</source>
        <translation>
            <numerusform>%1, with %n document</numerusform>
            <numerusform>%1, with %n documents</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Generation %1, of %2, becomes the live %3. It holds %n document(s). No shard is removed.</source>
        <translation>
            <numerusform>Generation %1, of %2, becomes the live %3. It holds %n document. No shard is removed.</numerusform>
            <numerusform>Generation %1, of %2, becomes the live %3. It holds %n documents. No shard is removed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drop %n dangerous item(s) from the ledger “%1”</source>
        <translation>
            <numerusform>Drop %n dangerous item from the ledger “%1”</numerusform>
            <numerusform>Drop %n dangerous items from the ledger “%1”</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reclaim %n orphaned generation(s) of the %1</source>
        <translation>
            <numerusform>Reclaim %n orphaned generation of the %1</numerusform>
            <numerusform>Reclaim %n orphaned generations of the %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n document(s).</source>
        <translation>
            <numerusform>%n document.</numerusform>
            <numerusform>%n documents.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n file(s) can be reclaimed.</source>
        <translation>
            <numerusform>%1 in %n file can be reclaimed.</numerusform>
            <numerusform>%1 in %n files can be reclaimed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>If it has stopped, the store counts as free in %n second(s).</source>
        <translation>
            <numerusform>If it has stopped, the store counts as free in %n second.</numerusform>
            <numerusform>If it has stopped, the store counts as free in %n seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This loses %n item(s), such as “%1”. %2</source>
        <translation>
            <numerusform>This loses %n item: “%1”. %2</numerusform>
            <numerusform>This loses %n items, such as “%1”. %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deleted item(s) would come back into the index.</source>
        <translation>
            <numerusform>%n deleted item would come back into the index.</numerusform>
            <numerusform>%n deleted items would come back into the index.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 in %n file(s)</source>
        <translation>
            <numerusform>%1: %2 in %n file</numerusform>
            <numerusform>%1: %2 in %n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n file(s) is proven to be unused.</source>
        <translation>
            <numerusform>%1 in %n file is proven to be unused.</numerusform>
            <numerusform>%1 in %n files is proven to be unused.</numerusform>
        </translation>
    </message>
</context>
</TS>
