/** `/sdk/snapshot.js`: offers the page as a heat-map backdrop. */
export { startOffers as default } from '../../snapshot/offer.js'
