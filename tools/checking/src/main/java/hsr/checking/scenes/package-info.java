/** Seeded generators of small scenes and views that aim at trouble. Plain Java, with no test runner. */
@NullMarked
package hsr.checking.scenes;

import org.jspecify.annotations.NullMarked;
