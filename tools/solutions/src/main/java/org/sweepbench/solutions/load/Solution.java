package org.sweepbench.solutions.load;

import java.io.Serializable;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;

/**
 * Where a compiled solution is.
 *
 * @param constant the constant to call it on if its class is an enum, or nothing
 * @param receiverExpression how Java source would name its class, or make an object of it
 */
public record Solution(
        List<String> classPath,
        String className,
        String constant,
        String methodName,
        Signature signature,
        String receiverExpression,
        boolean returnsBoard)
        implements Serializable {
    /** The name of every solution's class loader, by which its frames are known in a stack trace. */
    public static final String LOADER_NAME = "solution";

    public static URLClassLoader newLoader(List<String> classPath) {
        URL[] urls = new URL[classPath.size()];
        for (int i = 0; i < urls.length; i++) {
            try {
                urls[i] = Path.of(classPath.get(i)).toUri().toURL();
            } catch (MalformedURLException e) {
                throw new IllegalArgumentException(e);
            }
        }
        return new URLClassLoader(LOADER_NAME, urls, Solution.class.getClassLoader());
    }
}
