### The window's words. docs/languages.md says how to translate them.

## Common words

# A list's last two names, as in "Pip, Bolt and Moss". $others may be several already.
list-and = { $others } and { $last }
list-comma = { $earlier }, { $next }
back = Back
done = Done
on = On
off = Off
none = none
percent = { $number }%
# What keys do in a menu, each after its key cap.
hint-choose = choose
hint-change = change
hint-select = select
hint-back = back
