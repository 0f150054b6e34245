// What names are made of. No word is part of another in its list, so that grep finds one line for a name.

const list = (words: string): string[] => words.trim().split(/\s+/);

export const ADJECTIVES = list(`
  velvet soggy grumpy marbled hollow nimble pickled rusty drowsy gallant crooked minty dapper wobbly toasted solemn
  frosty peppery bashful gilded woolly jolly tangled squeaky humble dusty plucky mossy stormy buttered lanky smug`);

export const THINGS = list(`
  turnip badger kettle walrus biscuit lantern pigeon teapot ferret crumpet bucket radish weasel trumpet pudding goose
  ladle hedgehog slipper parsnip otter anvil muffin beetle wheelbarrow newt cabbage mitten puffin spoon acorn yak`);

export const FIRST_NAMES = list(`
  Agatha Barnaby Cordelia Desmond Eudora Fitzroy Griselda Horatio Imogen Jasper Kerensa Leopold Mildred Norbert
  Ottoline Percival Quentin Rosalind Septimus Tabitha Ulric Verity Wilfred Xanthe Yorick Zenobia Amara Bashir Chiyo
  Dagny Esteban Farida`);

export const SURNAMES = list(`
  Applewhistle Bumbershoot Cobblewick Dampsocks Elderfluff Fiddlesticks Gloomsbury Higgledy Inkblot Jellyby Knockwood
  Lampwick Mothball Nettlebed Oddfellow Pumpernickel Quibble Rattlebag Snodgrass Tiddlywink Underfoot Vinegar
  Wafflemore Yawnley Zigzag Crumbleton Dithering Fogbottom Gravyboat Hiccup Mumblecrust Puddlefoot`);

export const HOBBIES = list(`
  Knitting Juggling Algebra Plumbing Yodelling Baking Haunting Origami Karate Recursion Gardening Whistling Ballet
  Accounting Sulking Archery Pottery Lurking Tennis Debugging Poetry Swimming Dentistry Bowling Etiquette Skating
  Opera Yoga Sailing Geometry Napping Fencing`);

export const READERS = list(`
  Goblins Wizards Skeletons Giants Vampires Mermaids Ogres Pixies Werewolves Gargoyles Witches Centaurs Zombies Gnomes
  Banshees Knights Krakens Yetis Mummies Unicorns Pirates Elves Minotaurs Jesters Harpies Golems Imps Dwarves Griffins
  Hermits Bats Cowards`);

export const MAGIC_WORDS = list(`
  hocus pocus presto shazam zim fizz wibble snick bazoo kablam flim jinx oogle quark razzle dazzle skiddle umpa vroom
  whizz yoink zonk bibble crink dingle fwoosh glimmer hoopla kerplunk mizzle nix piffle`);

export const TITLES = list(`
  Captain Professor Admiral Doctor Baron Duchess Sergeant Little Mighty Sir Lady Chancellor Inspector Bishop Mayor Chef`);

export const PET_NAMES = list(`
  Cinders Sparky Toast Ember Smudge Crackle Sizzle Scorch Flicker Soot Kindling Pepper Wick Singe Charcoal Puff Blaze
  Tinder Ashes Smoky Chilli Griddle Flint Bonfire Candle Fondue Kebab Lava Marshmallow Pilot Roast Tabasco`);
