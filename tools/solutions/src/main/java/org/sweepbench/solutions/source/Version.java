package org.sweepbench.solutions.source;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.platform.message.BadInputException;

/**
 * One solution of a file. Learners keep their earlier tries in it, so a file may declare one class, or one method,
 * several times.
 *
 * @param name the file's path, and the line where this version starts if there are several
 * @param source the file with the other versions left out
 */
public record Version(String name, SourceFile source) {
    private static final int MOST_IN_A_FILE = 20;

    public static List<Version> allOf(SourceFile file, @Nullable String method) {
        List<Version> versions = new ArrayList<>();
        split(file.path(), file.outline(), method, versions);
        return versions;
    }

    private static void split(String name, Outline outline, @Nullable String method, List<Version> versions) {
        Stream<List<? extends Tree>> scopes = Stream.concat(
                Stream.of(outline.unit().getTypeDecls()), outline.types().map(ClassTree::getMembers));
        for (List<? extends Tree> scope : outline.hasSyntaxError() ? List.<List<Tree>>of() : scopes.toList()) {
            List<List<Tree>> repeats = repeatsIn(scope);
            for (List<Tree> tries : repeats) {
                List<Tree> solutions = tries.stream()
                        .filter(tree -> !Outline.solutionsIn(tree, method).isEmpty())
                        .toList();
                for (Tree chosen : solutions) {
                    SourceFile alone = outline.file()
                            .edited(repeats.stream()
                                    .flatMap(namesakes -> namesakes.stream()
                                            .filter(tree -> !tree.equals(partnerOf(chosen, tries, namesakes, outline))))
                                    .map(tree -> outline.replace(tree, ""))
                                    .toList());
                    split(alone.path() + ":" + outline.line(chosen), alone.outline(), method, versions);
                }
                if (!solutions.isEmpty()) {
                    return;
                }
            }
        }
        versions.add(new Version(name, outline.file()));
        checkCount(versions.size());
    }

    static void checkCount(int versions) {
        BadInputException.require(
                versions <= MOST_IN_A_FILE, "has more than the limit of " + MOST_IN_A_FILE + " versions");
    }

    /** The declarations that clash, grouped by what they declare. */
    private static List<List<Tree>> repeatsIn(List<? extends Tree> scope) {
        Map<String, List<Tree>> byKey = new LinkedHashMap<>();
        for (Tree tree : scope) {
            String kind = tree instanceof MethodTree method
                    ? "(" + Outline.parameterTypes(method) + ")"
                    : tree instanceof ClassTree ? "{}" : "";
            if (!Outline.nameOf(tree).isEmpty()) {
                byKey.computeIfAbsent(Outline.nameOf(tree) + kind, key -> new ArrayList<>())
                        .add(tree);
            }
        }
        return byKey.values().stream().filter(namesakes -> namesakes.size() > 1).toList();
    }

    /** Which of a repeated helper's declarations goes with a version: the next on the side where the file keeps its helpers. */
    private static Tree partnerOf(Tree chosen, List<Tree> tries, List<Tree> namesakes, Outline outline) {
        if (namesakes.size() == tries.size()) {
            return namesakes.get(tries.indexOf(chosen));
        }
        int before = (int) namesakes.stream()
                .filter(tree -> outline.start(tree) < outline.start(chosen))
                .count();
        boolean helpersComeFirst = outline.start(namesakes.get(0)) < outline.start(tries.get(0));
        return namesakes.get(Math.min(helpersComeFirst ? before - 1 : before, namesakes.size() - 1));
    }
}
