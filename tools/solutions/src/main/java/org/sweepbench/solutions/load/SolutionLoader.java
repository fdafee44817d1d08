package org.sweepbench.solutions.load;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/**
 * Loads a solution's classes and its libraries. They come before the tool's own, so that a class which happens to share a
 * name with one of those is still the one that was compiled and confined.
 */
public class SolutionLoader extends URLClassLoader {
    /** The name of every such loader, by which a solution's frames are known in a stack trace. */
    static final String NAME = "solution";

    /** The tool and the solution must mean the same classes by these. */
    private static final List<String> SHARED_PACKAGES =
            List.of("org.sweepbench.strategy.", "org.sweepbench.bench.contender.", "org.sweepbench.solutions.");

    public SolutionLoader(List<String> classPath) throws IOException {
        super(
                NAME,
                FileUtils.toURLs(classPath.stream().map(File::new).toArray(File[]::new)),
                SolutionLoader.class.getClassLoader());
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (SHARED_PACKAGES.stream().anyMatch(name::startsWith) || fileOf(name) == null) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded == null ? findClass(name) : loaded;
    }

    /** Where a class is on this loader's own path. Its name may have dots or slashes. */
    protected @Nullable URL fileOf(String name) {
        return findResource(name.replace('.', '/') + ".class");
    }
}
