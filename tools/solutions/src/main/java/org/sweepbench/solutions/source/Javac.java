package org.sweepbench.solutions.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.util.JavacTask;
import java.io.Writer;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** The JDK's compiler. Each thread keeps its file manager, since opening the class path takes as long as compiling a solution. */
final class Javac {
    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    private static final List<String> OPTIONS = List.of("-proc:none", "-g", "-nowarn");

    static final ThreadLocal<StandardJavaFileManager> FILES =
            ThreadLocal.withInitial(() -> COMPILER.getStandardFileManager(null, Locale.ROOT, UTF_8));

    private Javac() {}

    /** The task adds to {@code errors} as it runs. */
    static JavacTask task(List<SourceFile> sources, List<Diagnostic<?>> errors) {
        DiagnosticListener<JavaFileObject> listener = diagnostic -> {
            if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
                errors.add(diagnostic);
            }
        };
        return (JavacTask) COMPILER.getTask(Writer.nullWriter(), FILES.get(), listener, OPTIONS, null, sources);
    }
}
