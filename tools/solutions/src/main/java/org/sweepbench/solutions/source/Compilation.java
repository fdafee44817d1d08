package org.sweepbench.solutions.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import org.sweepbench.platform.jvm.ChildJvm;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.solutions.source.SourceFile.Edit;

/**
 * Compiles one solution apart from all others. It first tries the file as it is, so that nothing shadows what the
 * learner meant. While names are missing it then adds helper files, leaves out {@link UnusedCode}, and last of all adds
 * the imports that LeetCode supplies.
 */
public final class Compilation {
    private static final String LEETCODE_IMPORTS =
            "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; import javafx.util.*; ";

    private final Helpers helpers;
    private final @Nullable String method;

    private final List<SourceFile> sources = new ArrayList<>(); // the solution's file, and then its helpers

    /** Where a solution's missing types may be found. */
    @FunctionalInterface
    public interface Helpers {
        /** The file that declares a type which {@code user} names, if it may use one. */
        Optional<SourceFile> declaring(String type, SourceFile user);
    }

    private Compilation(SourceFile source, Helpers helpers, @Nullable String method) {
        this.helpers = helpers;
        this.method = method;
        sources.add(source);
    }

    /** Compiles into the folder {@code classes}, and gives the source as it was in the end. Throws a {@link BadInputException} if it does not compile. */
    public static SourceFile compile(
            SourceFile source, Helpers helpers, @Nullable String method, Path classes, List<String> libraries)
            throws IOException {
        StandardJavaFileManager files = Javac.FILES.get();
        files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes));
        files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
        files.setLocationFromPaths(
                StandardLocation.CLASS_PATH,
                Stream.concat(libraries.stream().map(Path::of), ChildJvm.ownClassPath())
                        .toList());
        return new Compilation(source, helpers, method).mendUntilItCompiles();
    }

    static boolean isMissingName(Diagnostic<?> error) {
        return Stream.of("cant.resolve", "doesnt.exist", "package.not.visible")
                .anyMatch(code -> String.valueOf(error.getCode()).startsWith("compiler.err." + code));
    }

    private SourceFile mendUntilItCompiles() throws IOException {
        boolean imported = false;
        for (List<Diagnostic<?>> errors = attempt(); !errors.isEmpty(); errors = attempt()) {
            List<UnusedCode> unused = unusedCode();
            if (addHelpers(errors, unused) || leaveOut(errors, unused)) {
                continue;
            }
            if (imported || errors.stream().noneMatch(Compilation::isMissingName)) {
                throw new BadInputException(CompilerErrors.describe(errors, sources.get(0)));
            }
            imported = true;
            sources.replaceAll(
                    source -> source.edited(List.of(Edit.insert(source.outline().afterPackage(), LEETCODE_IMPORTS))));
        }
        return sources.get(0);
    }

    /** For each source. A helper comes after the file that needs it, and that file's names tell what it needs. */
    private List<UnusedCode> unusedCode() {
        SourceFile own = sources.get(0);
        Set<String> used = new HashSet<>(
                own.outline().hasSolution(method) ? Set.of() : own.outline().typeNames());
        sources.stream().skip(1).forEach(helper -> used.addAll(helper.outline().typeNames()));
        List<UnusedCode> unused = new ArrayList<>();
        for (int known = -1; known < used.size(); ) {
            known = used.size();
            unused.clear();
            for (SourceFile source : sources) {
                UnusedCode code = new UnusedCode(source.outline(), method, used);
                unused.add(code);
                used.addAll(code.usedNames());
            }
        }
        return unused;
    }

    private boolean addHelpers(List<Diagnostic<?>> errors, List<UnusedCode> unused) {
        int before = sources.size();
        for (Diagnostic<?> error : errors) {
            int index = sources.indexOf(error.getSource());
            if (index < 0 || !isMissingName(error) || error.getEndPosition() <= error.getStartPosition()) {
                continue;
            }
            SourceFile user = sources.get(index);
            Pattern.compile("\\P{javaJavaIdentifierPart}+")
                    .splitAsStream(user.text().substring((int) error.getStartPosition(), (int) error.getEndPosition()))
                    .filter(name -> unused.get(index).usedNames().contains(name)
                            || user.outline().isImport(error))
                    .flatMap(name -> helpers.declaring(name, user).stream())
                    .filter(helper ->
                            sources.stream().noneMatch(source -> source.path().equals(helper.path())))
                    .findFirst()
                    .ifPresent(helper -> sources.add(helper.outline().file()));
        }
        return sources.size() > before;
    }

    private boolean leaveOut(List<Diagnostic<?>> errors, List<UnusedCode> unused) {
        boolean changed = false;
        for (int i = 0; i < sources.size(); i++) {
            SourceFile source = sources.get(i);
            UnusedCode code = unused.get(i);
            SourceFile shorter = source.edited(errors.stream()
                    .filter(error -> source.equals(error.getSource())
                            && !source.outline().hasSyntaxError())
                    .flatMap(error -> code.without(error).stream())
                    .toList());
            if (!shorter.text().equals(source.text())) {
                sources.set(i, shorter);
                changed = true;
            }
        }
        return changed;
    }

    private List<Diagnostic<?>> attempt() throws IOException {
        List<SourceFile> all = new ArrayList<>(sources);
        if (ModuleLayer.boot().findModule("javafx.base").isEmpty()) {
            all.add(new SourceFile(
                    "Pair.java", IOUtils.toString(Compilation.class.getResource("Pair.java.txt"), UTF_8)));
        }
        List<Diagnostic<?>> errors = new ArrayList<>();
        Javac.task(all, errors).call();
        for (Diagnostic<?> error : errors) {
            if ("compiler.err.class.cant.write".equals(error.getCode())) {
                throw new IOException(error.getMessage(Locale.ROOT));
            }
        }
        return errors;
    }
}
