/** What was measured, and its files. These records are the stored format: a change to them needs a migration. */
@NullMarked
package hsr.benchmarks.results;

import org.jspecify.annotations.NullMarked;
